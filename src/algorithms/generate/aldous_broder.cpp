// The Aldous-Broder algorithm (1989, 1990): one random walk that carves into each cell the first
// time it gets there. Every maze is equally likely.

#include "algorithms/api/run.hpp"

namespace clew::aldous_broder {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Move, Carve };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  auto& left = run.keep<Counter>(
      "cells left", static_cast<std::int32_t>(grid.cellCount() - grid.absentCount()) - 1);

  Cell cell = run.randomCell();
  maze.open(cell);
  co_await run.step(Begin, cell);

  while (left.value() > 0) {
    const Dir dir = run.randomSide(cell);
    const Cell next = grid.neighbour(cell, dir);
    const bool isNew = !maze.isOpen(next);
    if (isNew) {
      run.line(Move, next);
      maze.carve(cell, dir);
      left.add(-1);
    }
    cell = next;
    co_await run.step(isNew ? Carve : Move, cell);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "aldous-broder",
      .name = "Aldous-Broder",
      .family = "Unbiased",
      .summary = "One aimless walk. Every maze is equally likely, but it is slow to end.",
      .guarantee = Guarantee::Uniform,
      .shapes = kWalledShapes,
      .pseudocode =
          {
              {"open a random cell", "Starts at {cell}."},
              {"until every cell is open"},
              {"  move to a random neighbour",
               "Wanders to {cell}. Cells still to find: {cells left}."},
              {"  if it is new, carve the way in",
               "Carved into {cell}, which is new. Cells still to find: {cells left}."},
          },
      .run = carve,
  };
}

}  // namespace clew::aldous_broder
