// Dead-end filling: it fills every dead end back to its junction. What is left is the path, or
// where there are loops, a few streets that a breadth-first search picks the path from.

#include "algorithms/api/run.hpp"

namespace clew::dead_end_fill {
namespace {

enum Line : std::uint8_t { EachEnd, Fill, Trace, Fail };

constexpr Mark kFilled = Mark::Abandoned;

DirSet unfilledWays(const Maze& maze, Cell cell) {
  DirSet ways;
  for (const Dir dir : maze.passages(cell)) {
    ways.addIf(maze.markOf(maze.grid().neighbour(cell, dir)) != kFilled, dir);
  }
  return ways;
}

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  const Grid& grid = run.grid();
  List& queue = run.keep<List>("", run.grid().cellCount());
  run.exhibit(Exhibit::queue("list", queue));

  for (Cell end = 0; end < grid.cellCount(); ++end, co_await run.effort()) {
    for (Cell cell = end;
         cell != run.start() && cell != run.goal() && maze.markOf(cell) != kFilled;) {
      const DirSet ways = unfilledWays(maze, cell);
      if (ways.size() != 1) break;
      run.visit(cell, kFilled);
      co_await run.step(cell == end ? EachEnd : Fill, cell);
      cell = grid.neighbour(cell, ways.first());
    }
  }

  run.addToFrontier(run.start());
  for (queue.push(run.start()); !queue.empty();) {
    const Cell cell = queue.popFront();
    run.visit(cell);
    if (cell == run.goal()) co_return run.finish(Trace, Outcome::Solved);
    for (const Dir dir : maze.passages(cell)) {
      if (maze.markOf(grid.neighbour(cell, dir)) != Mark::None) continue;
      run.addToFrontier(cell, dir);
      queue.push(grid.neighbour(cell, dir));
    }
    co_await run.step(Trace, cell);
  }
  run.finish(Fail, Outcome::NoPath);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "dead-end-fill",
      .name = "Dead-end fill",
      .family = "From above",
      .summary = "Fills every dead end, until only the way through is left.",
      .guarantee = Guarantee::FewestMoves,
      .shapes = kAllShapes,
      .key = {{"abandoned", "Filled"}, {"visited", "Traced"}},
      .pseudocode =
          {
              {"for each dead end but start and goal", "{cell} is a dead end, so it is filled."},
              {"  fill it, back to its junction",
               "That makes {cell} a dead end too, so it is filled."},
              {"trace the path through what is left",
               "No dead end is left. The search through the rest reaches {cell}."},
              {"there is no path"},
          },
      .run = solve,
  };
}

}  // namespace clew::dead_end_fill
