#pragma once

#include <map>
#include <vector>

#include "maze/maze.hpp"
#include "space/geometry.hpp"

namespace clew {

struct ContourPiece {
  Point from;
  Point to;
  /// The values on its higher side are this or more.
  double level;
};

/// Lines that part the cells below each multiple of `interval` from the others. They cross only
/// passages between cells that have values, so walls and the frontier end them.
std::vector<ContourPiece> contoursOf(const Maze& maze, const std::map<Cell, double>& values,
                                     double interval);

}  // namespace clew
