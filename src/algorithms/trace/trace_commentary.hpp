// What a trace had printed, shown and marked by the event that its replay has come to.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "algorithms/api/run.hpp"
#include "algorithms/trace/estimate_faults.hpp"
#include "algorithms/trace/trace.hpp"

namespace clew {

class TraceCommentary final : public Commentary {
 public:
  /// Keeps its containers in the run, and gives the run an exhibit for each list that is shown.
  TraceCommentary(Run& run, std::shared_ptr<const Trace> trace);

  const Trace& trace() const { return *trace_; }
  bool showsLists() const { return !shows_.empty(); }

  /// Each event must be passed in turn.
  void pass(const Trace::Event& event);
  /// Passes any that are left, and comes to the end.
  void finish() { passed_->set(static_cast<std::int32_t>(trace_->events.size()) + 1); }
  void failWith(Failure failure) { failure_ = std::move(failure); }
  void blameMove(Cell from, Cell to) { badMove_ = {from, to}; }

  int line() const override;
  std::string output() const override;
  bool hasRemarks(bool showsFaults) const override;
  Remark remarkOn(Cell cell, bool showsFaults) const override;
  const std::optional<Failure>& failure() const override { return failure_; }

 private:
  /// Indexes of events, in rising order.
  using Indexes = std::vector<U32>;

  bool isOver() const { return std::cmp_greater(passed_->value(), trace_->events.size()); }
  bool hasEstimates() const;
  std::span<const U32> passedOf(const Indexes& events) const;
  Exhibit::Rows rowsOf(const Indexes& shows, std::size_t most) const;

  const Run* run_;
  std::shared_ptr<const Trace> trace_;
  Counter* passed_;
  /// For each cell, one more than the index of its label. Null if none is ever marked.
  Table* labels_ = nullptr;
  Indexes prints_;
  std::map<std::string_view, Indexes> shows_;
  std::optional<Failure> failure_;
  std::pair<Cell, Cell> badMove_{kNoCell, kNoCell};
  mutable std::vector<EstimateFault> faults_;
};

}  // namespace clew
