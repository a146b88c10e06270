#pragma once

#include <array>
#include <memory>
#include <vector>

#include "runtime/timeline.hpp"

namespace clew {

/// How each solver's counts grow. No pane keeps a history, so this runs them all again, in slices.
class Curves {
 public:
  /// Past this many cells it has none, since a second copy of the maze would be too slow to make.
  static constexpr std::uint32_t kLargestMaze = 1024 * 1024;

  /// The step of solving, the cells visited and the cells on the frontier, from step 0 to the end.
  using Curve = std::vector<std::array<Step, 3>>;

  /// True once it has them all. It begins again wherever the timeline's runs have changed.
  bool traceSome(const Timeline& timeline, const Deadline& deadline);
  std::span<const Curve> all() const { return curves_; }

 private:
  bool traceOne(Curve& curve, const Deadline& deadline);

  std::vector<PanePlan> plans_;
  std::vector<Curve> curves_;
  std::size_t done_ = 0;
  std::unique_ptr<Pane> twin_;
  Step stride_ = 1;
};

}  // namespace clew
