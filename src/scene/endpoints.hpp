#pragma once

#include <optional>

#include "clew/grid/flood.hpp"
#include "clew/grid/random.hpp"
#include "clew/scene/scene.hpp"

namespace clew {

/// Top left and bottom right. On `polar`, the top of the rim and the centre.
Ends cornersOf(Shape shape, Size size);

/// Applies a rule for start and goal to a finished maze, in slices.
class EndFinder {
 public:
  EndFinder(const Maze& maze, const Costs& costs, const Ends& ends, Random random);

  /// True once start() and goal() are final.
  bool searchSome();
  Cell start() const { return start_; }
  Cell goal() const { return goal_; }

 private:
  const Maze* maze_;
  const Costs* costs_;
  EndsRule rule_;
  Cell start_;
  Cell goal_;
  std::optional<Flood> flood_;
  int sweeps_ = 0;
  Word longest_ = 0;
};

}  // namespace clew
