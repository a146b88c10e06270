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

/// Joins the halves of a path, by turning round the ways back on the goal's half. `crossing` leads
/// from the start's half into the goal's.
inline Steps splice(Run& run, Side crossing) {
  Maze& maze = run.maze();
  for (Side at = crossing; at.cell != run.goal(); co_await run.effort()) {
    const auto [next, back] = run.space().across(at.cell, at.port);
    at = {next, maze.at(next).from()};
    maze.set(next, maze.at(next).withFrom(back));
  }
}

}  // namespace clew
