// Wilson's algorithm (1996): loop-erased random walks, which make every maze equally likely.

#include "algorithms/api/run.hpp"

namespace clew::wilson {
namespace {

constexpr CodeLine kPseudocode[]{
    {"open a random cell", "The maze starts as the one cell {cell}.", CellRule::AnyCell},
    {"from each cell outside the maze", "Starts a walk at {cell}, the first cell outside the maze.",
     CellRule::Fixed},
    {"  until the walk meets the maze"},
    {"    move at random, erasing any loop",
     "Wanders to {cell}. With its loops erased, the walk is {n} long.", CellRule::AnyNeighbour},
    {"  carve along the walk", "The walk has met the maze, so it is carved in, as far as {cell}.",
     CellRule::Fixed},
};
using Line = LineOf<kPseudocode>;

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  Walk& walk = run.keepWalk("walk");

  const Cell root = run.randomCell();
  maze.open(root);
  co_await run.step(Line("open a random cell"), root);

  for (Cell origin = 0; origin < space.cellCount(); ++origin) {
    if (maze.isOpen(origin) || !space.contains(origin)) {
      co_await run.effort();
      continue;
    }
    walk.setFirst(origin);
    co_await run.step(Line("from each cell outside the maze"), origin);

    // Leaving a cell again overwrites the way it was left before, and that erases the loop.
    Cell end = origin;
    while (!maze.isOpen(end)) {
      const Port port = run.randomPort(end);
      maze.set(end, CellState(0).withFrom(port));
      end = space.neighbour(end, port);
      co_await run.step(Line("move at random"), end);
    }

    for (Cell cell = origin; cell != end;) {
      cell = maze.carve(cell, maze.at(cell).from());
      walk.setFirst(cell == end ? kNoCell : cell);
      co_await run.step(Line("carve along the walk"), cell);
    }
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "wilson",
      .name = "Wilson",
      .family = "Unbiased",
      .summary = "Random walks that erase their own loops. Every maze is equally likely.",
      .cost = "Time about n log n on a square grid. It keeps only its walk.",
      .rival = "aldous-broder",
      .guarantee = Guarantee::Uniform,
      .needs = {Capability::Walls},
      .key = {{"active", "The walk"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::wilson
