// The wall follower keeps one hand on the wall. That finds any goal on the same wall, but never one
// on an island.

#include <optional>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/walker.hpp"
#include "space/compass.hpp"

namespace clew::wall_follower {
namespace {

constexpr CodeLine kPseudocode[]{
    {"walk to a wall, and put a hand on it", "Walks to {cell}, looking for a wall.",
     CellRule::FixedMove},
    {"until it is at the goal"},
    {"  turn to the first way on that hand", "At {cell}, it turns to the first way on its hand.",
     CodeLine::Detail},
    {"  move one cell", "Follows the wall from {before} to {cell}.", CellRule::FixedMove},
    {"  about to repeat itself, it gives up"},
};
using Line = LineOf<kPseudocode>;

Steps solve(Run& run) {
  const Space& space = run.space();
  const int sweep = handSweep(run);
  Walker walker(run);

  // In the open there is nothing to hold yet.
  while (!walker.atGoal() && !space.outward(walker.cell()) && walker.walls().empty()) {
    const PortSet upward = walker.ways() & PortSet{kNorth, kNorthEast, kNorthWest};
    walker.move(upward.empty() ? kEast : upward.first());
    co_await walker.step(Line("walk to a wall"));
  }
  if (walker.atGoal()) co_return run.arriveAt(Line("walk to a wall"), walker.cell());
  if (walker.ways().empty()) co_return run.fail(Line("about to repeat itself"));

  const auto nextAfter = [&](Port port) {
    do port = turned(port, sweep);
    while (!walker.ways().has(port));
    return port;
  };
  const std::optional<Port> border = space.outward(walker.cell());
  const Side firstMove{walker.cell(), nextAfter(border ? *border : walker.walls().first())};

  for (Port port = firstMove.port;;) {
    run.at(Line("turn to the first way"), walker.cell());
    const Port behind = space.back(walker.cell(), port);
    walker.move(port);
    if (walker.atGoal()) co_return run.arriveAt(Line("move one cell"), walker.cell());
    port = nextAfter(behind);
    if (walker.cell() == firstMove.cell && port == firstMove.port)
      co_return run.fail(Line("about to repeat itself"), Outcome::GaveUp);
    co_await walker.step(Line("move one cell"));
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "wall-follower",
      .name = "Wall follower",
      .family = "On foot",
      .summary = "Keeps one hand on the wall. An island can trap it.",
      .cost = "At most two moves for each passage. It remembers nothing.",
      .rival = "pledge",
      .guarantee = Guarantee::FindsPath,
      .needs = {Capability::Planar},
      .mayGiveUp = true,
      .options = {kHand},
      .key = {{"active", "Its route"}, {"abandoned", "Left behind"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::wall_follower
