// Depth-first search on foot: it picks ways at random, and really walks back out of dead ends.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/walker.hpp"

namespace clew::random_dfs {
namespace {

constexpr CodeLine kPseudocode[]{
    {"until it is at the goal", "", CellRule::UnvisitedWay},
    {"  go to a random new neighbour", "Goes on to {cell}, which is new. Cells on its route: {n}.",
     CellRule::UnvisitedWay},
    {"  if there is none, step back", "Nothing here is new, so it steps back to {cell}.",
     CellRule::FixedMove},
    {"back at the start, there is no path"},
};
using Line = LineOf<kPseudocode>;

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  Walker walker(run);
  while (!walker.atGoal()) {
    PortSet fresh;
    for (const Port port : maze.passages(walker.cell())) {
      fresh.addIf(run.isNew(run.space().neighbour(walker.cell(), port)), port);
    }
    if (fresh.empty() && walker.cell() == run.start())
      co_return run.fail(Line("back at the start"));
    fresh.empty() ? walker.retreat() : walker.move(run.random().pick(fresh));
    co_await walker.step(fresh.empty() ? Line("if there is none")
                                       : Line("go to a random new neighbour"));
  }
  run.arriveAt(Line("until it is at the goal"), walker.cell());
}

}  // namespace

Algorithm entry() {
  return {
      .id = "random-dfs",
      .name = "Random depth-first",
      .family = "On foot",
      .summary = "Picks ways at random, remembers them, and backs out of dead ends.",
      .cost = "At most 2n moves. It keeps its route.",
      .rival = "tremaux",
      .guarantee = Guarantee::FindsPath,
      .needs = {Capability::TwoWay},
      .key = {{"active", "Its route"}, {"abandoned", "Left behind"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::random_dfs
