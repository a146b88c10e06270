#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "features/crossword/builder_run.hpp"
#include "features/crossword/puzzle.hpp"
#include "step/lockstep.hpp"

namespace clew::crossword {

/// A plan's builders in lockstep, and a dry run that goes ahead to find how each ends.
class BuilderTimeline final : public Lockstep {
 public:
  explicit BuilderTimeline(Plan plan);

  const Plan& plan() const { return plan_; }
  /// For a plan that builds like this one.
  void reword(Plan plan) { plan_ = std::move(plan); }
  const Lexicon& words() const { return words_; }
  std::size_t trackCount() const override { return runs_.size(); }
  const BuilderRun& operator[](std::size_t index) const { return *runs_[index]; }

  bool isMeasured() const { return measured_ == runs_.size(); }
  void measureSome(const Deadline& deadline);
  /// The last builder's, once all are measured.
  Puzzle puzzle() const { return {plan_, words_, outcome_}; }

 private:
  const Track& trackAt(std::size_t index) const override { return runs_[index]->track(); }
  bool seekTrack(std::size_t index, Moment moment, const Deadline& deadline,
                 Step stepsToLog) override {
    return runs_[index]->track().seek(moment, deadline, stepsToLog);
  }

  Plan plan_;
  Lexicon words_;
  std::vector<std::unique_ptr<BuilderRun>> runs_;
  std::optional<BuilderRun> scout_;
  std::size_t measured_ = 0;
  Layout outcome_;
};

}  // namespace clew::crossword
