#pragma once

#include <memory>
#include <string>

#include "runtime/pane.hpp"

namespace clew {

/// One phase of a pane's run as CSV, a row for each step. docs/inspector.md lists the columns.
class RunTable {
 public:
  static constexpr Step kMostRows = 20'000;

  RunTable(const Pane& pane, Phase phase);

  /// True once the table is whole, or has kMostRows.
  bool writeSome(const Deadline& deadline);
  const std::string& csv() const { return csv_; }
  Step rows() const { return rows_; }
  bool isCutShort() const { return !replay_->track().hasFinished(phase_); }

 private:
  void writeRow();

  std::unique_ptr<Pane> replay_;
  Phase phase_;
  Step rows_ = 0;
  std::string csv_ = "step,x,y,g,h,f,frontier_size,frontier,what_happened\r\n";
};

}  // namespace clew
