#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "maze/costs.hpp"
#include "maze/maze.hpp"

namespace clew {

inline constexpr std::uint64_t kUnreachable = UINT64_MAX;

/// For each cell, the least cost in units from there to any goal. It does not pause.
std::vector<std::uint64_t> leastCostsTo(const Maze& maze, const Costs& costs,
                                        std::span<const Cell> goals);

}  // namespace clew
