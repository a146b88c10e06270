// Straight lines between the middles of tiles.
#pragma once

#include <span>
#include <vector>

#include "maze/costs.hpp"
#include "maze/maze.hpp"

namespace clew {

/// Whether the line keeps to the floor. It may not graze the corner of a rock.
bool isInSight(const Maze& maze, Cell from, Cell to);
/// The tiles that such lines from corner to corner pass through, each beside the last.
std::vector<Cell> tilesAlong(const Maze& maze, std::span<const Cell> corners);
/// What those lines cost: for each, its length times the mean cost of the tiles that it enters.
double lengthAlong(const Maze& maze, const Costs& costs, std::span<const Cell> corners);

}  // namespace clew
