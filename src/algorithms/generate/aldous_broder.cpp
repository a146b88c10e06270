// The Aldous-Broder algorithm (1989, 1990): one random walk that carves into each cell the first
// time it gets there. Every maze is equally likely.

#include "algorithms/api/run.hpp"

namespace clew::aldous_broder {
namespace {

constexpr CodeLine kPseudocode[]{
    {"open a random cell", "Starts at {cell}.", CellRule::AnyCell},
    {"until every cell is open"},
    {"  move to a random neighbour", "Wanders to {cell}. Cells still to find: {cells left}.",
     CellRule::AnyNeighbour},
    {"  if it is new, carve the way in",
     "Carved into {cell}, which is new. Cells still to find: {cells left}.",
     CellRule::AnyNeighbour},
};
using Line = LineOf<kPseudocode>;

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  auto& left = run.keep<Counter>(
      "cells left", static_cast<std::int32_t>(space.cellCount() - space.absentCount()) - 1);

  Cell cell = run.randomCell();
  maze.open(cell);
  co_await run.step(Line("open a random cell"), cell);

  while (left.value() > 0) {
    const Port port = run.randomPort(cell);
    const Cell next = space.neighbour(cell, port);
    const bool isNew = !maze.isOpen(next);
    if (isNew) {
      run.at(Line("move to a random neighbour"), next);
      maze.carve(cell, port);
      left.add(-1);
    }
    cell = next;
    co_await run.step(isNew ? Line("if it is new") : Line("move to a random neighbour"), cell);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "aldous-broder",
      .name = "Aldous-Broder",
      .family = "Unbiased",
      .summary = "One aimless walk. Every maze is equally likely, but it is slow to end.",
      .cost = "Time about n (log n)² on a square grid. It keeps only a count.",
      .rival = "wilson",
      .guarantee = Guarantee::Uniform,
      .needs = {Capability::Walls},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::aldous_broder
