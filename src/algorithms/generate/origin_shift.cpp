// Origin shift: every cell points along the maze to one origin, and moving the origin changes one
// wall. So the maze is perfect at every step.

#include "algorithms/api/run.hpp"

namespace clew::origin_shift {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Point, Shift };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  auto& left = run.keep<Counter>("cells left", static_cast<std::int32_t>(grid.cellCount()) - 1);

  Cell origin = grid.cellCount() - 1;
  maze.open(origin);
  for (Cell cell = 0; cell < origin; ++cell) {
    const U32 distance = grid.distance(cell, origin);
    const Dir dir =
        grid.sidesWhere(cell, [&](Cell next) { return grid.distance(next, origin) < distance; })
            .first();
    maze.carve(cell, dir);
    maze.set(cell, maze.at(cell).withFrom(dir).withMark(Mark::Arrow));
    co_await run.effort(8);
  }
  co_await run.step(Begin, origin);

  while (left.value() > 0) {
    const Dir dir = run.randomSide(origin);
    const Cell next = grid.neighbour(origin, dir);
    const CellState old = maze.at(next);
    if (old.shade() == 0) left.add(-1);
    maze.wall(next, old.from());
    maze.unmark(next);

    maze.carve(origin, dir);
    maze.set(origin, maze.at(origin).withFrom(dir).withMark(Mark::Arrow, 1));
    run.line(Point, origin);
    origin = next;
    co_await run.step(Shift, origin);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "origin-shift",
      .name = "Origin shift",
      .family = "Reshaping",
      .summary = "Turns one arrow at a time. The maze is perfect at every step.",
      .guarantee = Guarantee::Perfect,
      .shapes = kWalledShapes,
      .needsWholeGrid = true,
      .key = {{"arrow-new", "Arrow not yet turned"}, {"arrow", "Way to the origin"}},
      .pseudocode =
          {
              {"point every cell towards an origin", "Every arrow leads to the origin, at {cell}."},
              {"until the origin has been everywhere"},
              {"  point it at a random neighbour", "The old origin, {cell}, points at a neighbour.",
               CodeLine::Detail},
              {"  which loses its arrow: the new origin",
               "The origin moves from {before} to {cell}. Cells it has not been to: {cells left}."},
          },
      .run = carve,
  };
}

}  // namespace clew::origin_shift
