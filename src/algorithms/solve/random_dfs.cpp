// Depth-first search on foot: it picks ways at random, and really walks back out of dead ends.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/walker.hpp"

namespace clew::random_dfs {
namespace {

enum Line : std::uint8_t { Repeat, Advance, Retreat, Fail };

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  Walker walker(run);
  while (!walker.atGoal()) {
    DirSet fresh;
    for (const Dir dir : maze.passages(walker.cell())) {
      fresh.addIf(maze.markOf(run.grid().neighbour(walker.cell(), dir)) == Mark::None, dir);
    }
    if (fresh.empty() && walker.cell() == run.start()) co_return run.finish(Fail, Outcome::NoPath);
    fresh.empty() ? walker.retreat() : walker.move(run.random().pick(fresh));
    co_await walker.step(fresh.empty() ? Retreat : Advance);
  }
  run.finish(Repeat, Outcome::Solved);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "random-dfs",
      .name = "Random depth-first",
      .family = "On foot",
      .summary = "Picks ways at random, remembers them, and backs out of dead ends.",
      .guarantee = Guarantee::FindsPath,
      .shapes = kAllShapes,
      .key = {{"active", "Its route"}, {"abandoned", "Left behind"}},
      .pseudocode =
          {
              {"until it is at the goal"},
              {"  go to a random new neighbour",
               "Goes on to {cell}, which is new. Cells on its route: {n}."},
              {"  if there is none, step back", "Nothing here is new, so it steps back to {cell}."},
              {"back at the start, there is no path"},
          },
      .run = solve,
  };
}

}  // namespace clew::random_dfs
