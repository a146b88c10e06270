// Hunt and kill: a random walk that, when stuck, scans for a new place to branch off.

#include "algorithms/api/run.hpp"
#include "algorithms/generate/growth.hpp"

namespace clew::hunt_and_kill {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Walk, Scan, Join };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  List& walk = run.keepRoute("walk");

  Cell cell = run.randomCell();
  maze.open(cell);
  run.extendRoute(cell);
  co_await run.step(Begin, cell);

  // A hunt skips the cells that are done, and the rows too far above the maze to touch it.
  Cell firstClosed = 0;
  Cell firstOpen = cell;
  for (;;) {
    for (DirSet fresh; !(fresh = maze.sidesToClosed(cell)).empty();) {
      cell = maze.carve(cell, run.random().pick(fresh));
      firstOpen = std::min(firstOpen, cell);
      run.extendRoute(cell);
      co_await run.step(Walk, cell);
    }
    while (!walk.empty()) maze.unmark(walk.popBack());

    for (; firstClosed < grid.cellCount() && (maze.isOpen(firstClosed) || !grid.has(firstClosed));
         ++firstClosed) {
      co_await run.effort();
    }
    if (firstClosed == grid.cellCount()) co_return;
    cell = std::max(firstClosed, grid.rowStart(std::max(grid.placeOf(firstOpen).y, 1U) - 1));
    for (; maze.isOpen(cell) || maze.sidesToClosed(cell) == grid.sides(cell); ++cell) {
      co_await run.effort();
    }
    run.showBand(grid.rowStart(grid.placeOf(cell).y), cell);
    co_await run.step(Scan, cell);

    run.hideBand();
    joinToMaze(run, cell);
    firstOpen = std::min(firstOpen, cell);
    run.extendRoute(cell);
    co_await run.step(Join, cell);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "hunt-and-kill",
      .name = "Hunt and kill",
      .family = "Walks",
      .summary = "Wanders until stuck, then scans for a new place to start.",
      .guarantee = Guarantee::Perfect,
      .shapes = kWalledShapes,
      .key = {{"active", "The walk"}, {"band", "The scan"}},
      .pseudocode =
          {
              {"open a random cell", "Starts at {cell}."},
              {"until every cell is open"},
              {"  walk and carve until stuck", "Walks on from {from} to {cell}."},
              {"  scan for a cell beside the maze",
               "It is stuck, so it scans. The first new cell beside the maze is {cell}."},
              {"  join it, and walk on from there",
               "Joins {cell} to {from}, and starts a new walk."},
          },
      .run = carve,
  };
}

}  // namespace clew::hunt_and_kill
