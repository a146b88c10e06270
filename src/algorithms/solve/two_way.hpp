// What the searches from both ends share.
#pragma once

#include <array>
#include <cstddef>

#include "algorithms/api/run.hpp"

namespace clew {

inline constexpr std::size_t kFromStart = 0;
inline constexpr std::size_t kFromGoal = 1;
inline constexpr std::array kFrontierOf{Mark::Frontier, Mark::RivalFrontier};
inline constexpr std::array kVisitedOf{Mark::Visited, Mark::Rival};

/// Joins the halves of a path, by turning round the ways back on the goal's half.
class Splice {
 public:
  /// `crossing` leads from the start's half into the goal's.
  Splice(Run& run, Side crossing) : maze_(&run.maze()), goal_(run.goal()), next_(crossing) {}

  /// Turns one more cell round. False once the goal's way back leads to the start.
  bool advance() {
    if (next_.cell == goal_) return false;
    const Cell cell = maze_->grid().neighbour(next_.cell, next_.dir);
    const CellState state = maze_->at(cell);
    maze_->set(cell, state.withFrom(maze_->grid().back(next_.cell, next_.dir)));
    next_ = {cell, state.from()};
    return true;
  }

 private:
  Maze* maze_;
  Cell goal_;
  Side next_;
};

}  // namespace clew
