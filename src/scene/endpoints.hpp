#pragma once

#include <optional>

#include "base/random.hpp"
#include "maze/flood.hpp"
#include "scene/scene.hpp"

namespace clew {

/// Top left and bottom right. On `polar`, the top of the rim and the centre.
Ends cornersOf(const Grid& grid);

/// Corners, unless the first pane's generator has a start of its own.
EndsRule defaultEndsRule(const Scene& scene);
/// The cell itself if it is open, and else the nearest that is.
Cell floorNear(const Maze& maze, Cell cell);

/// Applies a rule for start and goal to a finished maze, in slices.
class EndFinder {
 public:
  /// `home` is the generator's own start, or kNoCell. Places move to the nearest floor.
  EndFinder(const Maze& maze, const Costs& costs, const Ends& ends, Cell home, Random random);

  /// True once start() and goal() are final.
  bool searchSome();
  Cell start() const { return start_; }
  Cell goal() const { return goal_; }
  /// The least cost between them in the units of Costs, if the rule had to measure it.
  std::optional<U32> distance() const { return flood_ ? std::optional(longest_) : std::nullopt; }

 private:
  const Maze* maze_;
  const Costs* costs_;
  EndsRule rule_;
  Cell start_;
  Cell goal_;
  std::optional<Flood> flood_;
  int sweeps_ = 0;
  U32 longest_ = 0;
};

}  // namespace clew
