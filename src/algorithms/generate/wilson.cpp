// Wilson's algorithm (1996): loop-erased random walks, which make every maze equally likely.

#include "algorithms/api/run.hpp"

namespace clew::wilson {
namespace {

enum Line : std::uint8_t { Begin, EachCell, Repeat, Move, Carve };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  Walk& walk = run.keepWalk("walk");

  const Cell root = run.randomCell();
  maze.open(root);
  co_await run.step(Begin, root);

  for (Cell origin = 0; origin < grid.cellCount(); ++origin) {
    if (maze.isOpen(origin) || !grid.has(origin)) {
      co_await run.effort();
      continue;
    }
    walk.setFirst(origin);
    co_await run.step(EachCell, origin);

    // Leaving a cell again overwrites the way it was left before, and that erases the loop.
    Cell end = origin;
    while (!maze.isOpen(end)) {
      const Dir dir = run.randomSide(end);
      maze.set(end, CellState(0).withFrom(dir));
      end = grid.neighbour(end, dir);
      co_await run.step(Move, end);
    }

    for (Cell cell = origin; cell != end;) {
      cell = maze.carve(cell, maze.at(cell).from());
      walk.setFirst(cell == end ? kNoCell : cell);
      co_await run.step(Carve, cell);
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
      .guarantee = Guarantee::Uniform,
      .shapes = kWalledShapes,
      .key = {{"active", "The walk"}},
      .pseudocode =
          {
              {"open a random cell", "The maze starts as the one cell {cell}."},
              {"from each cell outside the maze",
               "Starts a walk at {cell}, the first cell outside the maze."},
              {"  until the walk meets the maze"},
              {"    move at random, erasing any loop",
               "Wanders to {cell}. With its loops erased, the walk is {n} long."},
              {"  carve along the walk",
               "The walk has met the maze, so it is carved in, as far as {cell}."},
          },
      .run = carve,
  };
}

}  // namespace clew::wilson
