// The random mouse remembers nothing. It takes any way but the one it came by.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/walker.hpp"

namespace clew::random_mouse {
namespace {

enum Line : std::uint8_t { Repeat, Choose, Move, Tire };

Steps solve(Run& run) {
  Walker walker(run);
  DirSet behind;
  for (Step moves = 0; !walker.atGoal(); ++moves) {
    const DirSet ways = run.maze().passages(walker.cell());
    if (ways.empty()) co_return run.finish(Tire, Outcome::NoPath);
    if (moves == run.stepLimit()) co_return run.finish(Tire, Outcome::GaveUp);
    const Dir dir = run.random().pick(ways == behind ? ways : ways - behind);
    run.line(Choose, walker.cell());
    behind = {run.grid().back(walker.cell(), dir)};
    walker.move(dir);
    co_await walker.step(Move);
  }
  run.finish(Repeat, Outcome::Solved);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "random-mouse",
      .name = "Random mouse",
      .family = "On foot",
      .summary = "Turns at random and remembers nothing. It can take very long.",
      .guarantee = Guarantee::FindsPath,
      .shapes = kAllShapes,
      .mayGiveUp = true,
      .key = {{"active", "Its route"}, {"abandoned", "Left behind"}},
      .pseudocode =
          {
              {"until it is at the goal"},
              {"  pick any way but back, if there is one", "Picks a way out of {cell} at random.",
               CodeLine::Detail},
              {"  move one cell", "Scurries from {before} to {cell}."},
              {"out of patience, it gives up"},
          },
      .run = solve,
  };
}

}  // namespace clew::random_mouse
