// Where a heuristic is wrong.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "maze/costs.hpp"
#include "maze/maze.hpp"

namespace clew {

enum class EstimateFault : std::uint8_t {
  None,
  /// It falls by more than one of the cell's moves costs.
  Inconsistent,
  /// It is more than the true cost. It may be inconsistent too.
  Overestimate,
};

/// For each cell, given an estimate for each in moves.
std::vector<EstimateFault> faultsOfEstimates(const Maze& maze, const Costs& costs,
                                             std::span<const Cell> goals,
                                             std::span<const double> estimates);

}  // namespace clew
