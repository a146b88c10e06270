// Origin shift: every cell points along the maze to one origin, and moving the origin changes one
// wall. So the maze is perfect at every step.

#include "algorithms/api/run.hpp"
#include "algorithms/generate/carving.hpp"

namespace clew::origin_shift {
namespace {

constexpr CodeLine kPseudocode[]{
    {"point every cell towards an origin", "Every arrow leads to the origin, at {cell}."},
    {"until the origin has been everywhere"},
    {"  point it at a random neighbour", "The old origin, {cell}, points at a neighbour.",
     CodeLine::Detail},
    {"  which loses its arrow: the new origin",
     "The origin moves from {before} to {cell}. Cells it has not been to: {cells left}.",
     CellRule::AnyNeighbour},
};
using Line = LineOf<kPseudocode>;

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  auto& left = run.keep<Counter>("cells left", static_cast<std::int32_t>(space.cellCount()) - 1);

  Cell origin = space.cellCount() - 1;
  maze.open(origin);
  for (Cell cell = 0; cell < origin; ++cell) {
    const Port port = portsNearer(space, cell, origin).first();
    maze.carve(cell, port);
    maze.set(cell, maze.at(cell).withFrom(port).withMark(Mark::Arrow));
    co_await run.effort(8);
  }
  co_await run.step(Line("point every cell towards"), origin);

  while (left.value() > 0) {
    const Port port = run.randomPort(origin);
    const Cell next = space.neighbour(origin, port);
    const CellState old = maze.at(next);
    if (old.shade() == 0) left.add(-1);
    maze.wall(next, old.from());
    maze.unmark(next);

    maze.carve(origin, port);
    maze.set(origin, maze.at(origin).withFrom(port).withMark(Mark::Arrow, 1));
    run.at(Line("point it at a random neighbour"), origin);
    origin = next;
    co_await run.step(Line("which loses its arrow"), origin);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "origin-shift",
      .name = "Origin shift",
      .family = "Reshaping",
      .summary = "Turns one arrow at a time. The maze is perfect at every step.",
      .cost = "Time about n (log n)² on a square grid. It keeps an arrow for each cell.",
      .rival = "aldous-broder",
      .guarantee = Guarantee::Perfect,
      .needs = {Capability::Walls, Capability::Distance},
      .needsWholeGrid = true,
      // Its arrows are kept in the cells.
      .memory = [](const Run& run) { return std::int64_t{run.space().cellCount()}; },
      .key = {{"arrow-new", "Arrow not yet turned"}, {"arrow", "Way to the origin"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::origin_shift
