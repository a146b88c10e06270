// The wall follower keeps one hand on the wall. That finds any goal on the same wall, but never one
// on an island.

#include <optional>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/walker.hpp"

namespace clew::wall_follower {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Turn, Move, Circle };

Steps solve(Run& run) {
  const Grid& grid = run.grid();
  const int sweep = handSweep(run);
  Walker walker(run);

  // In the open there is nothing to hold yet.
  while (!walker.atGoal() && !grid.outward(walker.cell()) && walker.walls().empty()) {
    const DirSet upward = walker.ways() & DirSet{Dir::N, Dir::NE, Dir::NW};
    walker.move(upward.empty() ? Dir::E : upward.first());
    co_await walker.step(Begin);
  }
  if (walker.atGoal()) co_return run.finish(Begin, Outcome::Solved);
  if (walker.ways().empty()) co_return run.finish(Circle, Outcome::NoPath);

  const auto nextAfter = [&](Dir dir) {
    do dir = turned(dir, sweep);
    while (!walker.ways().has(dir));
    return dir;
  };
  const std::optional<Dir> border = grid.outward(walker.cell());
  const Side firstMove{walker.cell(), nextAfter(border ? *border : walker.walls().first())};

  for (Dir dir = firstMove.dir;;) {
    run.line(Turn, walker.cell());
    const Dir behind = grid.back(walker.cell(), dir);
    walker.move(dir);
    if (walker.atGoal()) co_return run.finish(Move, Outcome::Solved);
    dir = nextAfter(behind);
    if (walker.cell() == firstMove.cell && dir == firstMove.dir)
      co_return run.finish(Circle, Outcome::GaveUp);
    co_await walker.step(Move);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "wall-follower",
      .name = "Wall follower",
      .family = "On foot",
      .summary = "Keeps one hand on the wall. An island can trap it.",
      .guarantee = Guarantee::FindsPath,
      .shapes = kAllShapes,
      .mayGiveUp = true,
      .options = {handOption()},
      .key = {{"active", "Its route"}, {"abandoned", "Left behind"}},
      .pseudocode =
          {
              {"walk to a wall, and put a hand on it", "Walks to {cell}, looking for a wall."},
              {"until it is at the goal"},
              {"  turn to the first way on that hand",
               "At {cell}, it turns to the first way on its hand.", CodeLine::Detail},
              {"  move one cell", "Follows the wall from {before} to {cell}."},
              {"  about to repeat itself, it gives up"},
          },
      .run = solve,
  };
}

}  // namespace clew::wall_follower
