#pragma once

#include <ostream>

#include "maze/costs.hpp"
#include "maze/maze.hpp"

namespace clew {

/// Writes a maze's open cells and passages as a node-link graph. It streams, since a large maze's
/// graph is far bigger than the maze.
void writeGraphJson(std::ostream& out, const Maze& maze, const Costs& costs, Cell start, Cell goal,
                    std::span<const Cell> solution);

}  // namespace clew
