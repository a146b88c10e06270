#pragma once

#include <array>
#include <string>
#include <string_view>

#include "apps/cli/commands.hpp"
#include "step/track.hpp"

namespace clew {

/// In a terminal, one line that says how far a long run has got. It is rubbed out afterwards.
class ProgressLine {
 public:
  /// `phases` names the run's two phases.
  explicit ProgressLine(const Console& console,
                        std::array<std::string_view, 2> phases = {"Carving", "Solving"})
      : console_(&console), phases_(phases) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Empty unless there is a terminal to show it on.
  Track::OnProgress listener();
  void clear();

 private:
  const Console* console_;
  std::array<std::string_view, 2> phases_;
  bool isShown_ = false;
};

}  // namespace clew
