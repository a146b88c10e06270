#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/pane.hpp"

namespace clew {

/// The most entries that a generator has had to remember at once, by each step. No pane keeps a
/// history, so this carves the maze again, a step at a time.
class MemoryPeaks {
 public:
  /// Past this many cells that would take too long.
  static constexpr std::uint32_t kLargestMaze = 256 * 256;

  /// Nothing until it has got as far as the pane. It begins again if the pane's carving has
  /// changed.
  std::optional<std::int64_t> peakOf(const Pane& pane, const Deadline& deadline);

 private:
  std::unique_ptr<Pane> twin_;
  /// The steps at which the peak rose, each with its new height.
  std::vector<std::pair<Step, std::int64_t>> rises_;
  Step traced_ = 0;
};

}  // namespace clew
