// The random mouse remembers nothing. It takes any way but the one it came by.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/walker.hpp"

namespace clew::random_mouse {
namespace {

constexpr CodeLine kPseudocode[]{
    {"until it is at the goal", "", CellRule::AnyWayButBack},
    {"  pick any way but back, if there is one", "Picks a way out of {cell} at random.",
     CodeLine::Detail},
    {"  move one cell", "Scurries from {before} to {cell}.", CellRule::AnyWayButBack},
    {"out of patience, it gives up"},
};
using Line = LineOf<kPseudocode>;

Steps solve(Run& run) {
  Walker walker(run);
  PortSet behind;
  for (Step moves = 0; !walker.atGoal(); ++moves) {
    const PortSet ways = run.maze().passages(walker.cell());
    if (ways.empty()) co_return run.fail(Line("out of patience"));
    if (moves == run.stepLimit()) co_return run.fail(Line("out of patience"), Outcome::GaveUp);
    const Port port = run.random().pick(ways == behind ? ways : ways - behind);
    run.at(Line("pick any way but back"), walker.cell());
    behind = {run.space().back(walker.cell(), port)};
    walker.move(port);
    co_await walker.step(Line("move one cell"));
  }
  run.arriveAt(Line("until it is at the goal"), walker.cell());
}

}  // namespace

Algorithm entry() {
  return {
      .id = "random-mouse",
      .name = "Random mouse",
      .family = "On foot",
      .summary = "Turns at random and remembers nothing. It can take very long.",
      .cost = "About n² moves in a maze without loops. It remembers nothing.",
      .rival = "wall-follower",
      .guarantee = Guarantee::FindsPath,
      .needs = {Capability::TwoWay},
      .mayGiveUp = true,
      .key = {{"active", "Its route"}, {"abandoned", "Left behind"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::random_mouse
