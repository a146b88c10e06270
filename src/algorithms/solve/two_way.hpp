// What the searches from both ends share.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "algorithms/api/run.hpp"

namespace clew {

inline constexpr std::size_t kFromStart = 0;
inline constexpr std::size_t kFromGoal = 1;
inline constexpr std::array kFrontierOf{Mark::Frontier, Mark::RivalFrontier};
inline constexpr std::array kVisitedOf{Mark::Visited, Mark::Rival};

/// The cells that a side's search begins from.
inline std::vector<Cell> originsOf(const Run& run, std::size_t side) {
  if (side == kFromStart) return {run.start()};
  return {run.goals().begin(), run.goals().end()};
}

/// The goal's side goes against the passages.
inline PortSet waysOfSide(const Run& run, std::size_t side, Cell cell) {
  return side == kFromStart ? run.waysOn(cell) : run.waysBack(cell);
}

/// Joins the halves of a path, by turning round the ways back on the goal's half, and finishes.
/// `crossing` leads from the start's half into the goal's.
inline Steps spliceAndFinish(Run& run, Side crossing, LineNumber line) {
  Maze& maze = run.maze();
  Side at = crossing;
  for (; !run.isGoal(at.cell); co_await run.effort()) {
    const auto [next, back] = run.space().across(at.cell, at.port);
    at = {next, maze.at(next).from()};
    maze.set(next, maze.at(next).withFrom(back));
  }
  run.finishAt(line, at.cell);
}

}  // namespace clew
