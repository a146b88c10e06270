// Wilson's algorithm (1996): loop-erased random walks, which make every maze equally likely.

#include "clew/algorithm/run.hpp"

namespace clew {
namespace {

enum Line : std::uint8_t { Begin, EachCell, Repeat, Move, Erase, Carve };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  List& walk = run.keepRoute("walk");

  const Cell root = run.randomCell();
  maze.open(root);
  co_await run.step(Begin, root);

  for (Cell origin = 0; origin < grid.cellCount(); ++origin) {
    if (maze.isOpen(origin)) {
      co_await run.effort();
      continue;
    }
    Cell cell = origin;
    run.extendRoute(cell);
    co_await run.step(EachCell, cell);

    while (!maze.isOpen(cell)) {
      const Dir dir = run.random().pick(grid.sides(cell));
      const Dir back = grid.back(cell, dir);
      cell = grid.neighbour(cell, dir);
      if (maze.markOf(cell) == Mark::Active) {
        run.line(Move, cell);
        while (walk.back() != cell) maze.unmark(walk.popBack());
        co_await run.step(Erase, cell);
      } else {
        maze.set(cell, maze.at(cell).withFrom(back));
        run.extendRoute(cell);
        co_await run.step(Move, cell);
      }
    }

    while (cell != origin) {
      const Dir back = maze.at(cell).from();
      maze.unmark(walk.popBack());
      cell = maze.carve(cell, back);
      co_await run.step(Carve, cell);
    }
    maze.unmark(walk.popBack());
  }
}

}  // namespace

Algorithm wilson() {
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
              "open a random cell",
              "from each cell outside the maze",
              "  until the walk meets the maze",
              "    move to a random neighbour",
              "    if that makes a loop, erase it",
              "  carve along the walk",
          },
      .run = carve,
  };
}

}  // namespace clew
