// Lifelong Planning A* (Koenig and Likhachev 2001): A* that keeps its costs when the maze changes,
// and repairs only those that the change has made wrong.

#include <ranges>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/repairable_costs.hpp"

namespace clew::lpa_star {
namespace {

constexpr CodeLine kPseudocode[]{
    {"at first, put the start on the queue", "Puts the start, {cell}, on the queue.",
     CodeLine::Detail},
    {"update each cell that a change touches",
     "Works out again what its neighbours offer {cell}, beside the change."},
    {"while the goal's cost is in doubt", "Cells on the queue: {n}.", CodeLine::Detail},
    {"  take the cell with lowest key", "Takes {cell}, whose key is the lowest on the queue.",
     CodeLine::Detail, CellRule::LowestKey},
    {"  if its g is too high, lower it",
     "Settled {cell}: its neighbours offer g = {g}, and with h = {h} its key is {f}."},
    {"  else forget its g, and update it",
     "The way that gave {cell} its cost is gone, so it forgets that cost."},
    {"  update its neighbours", "Works out again what its neighbours offer {cell}.",
     CodeLine::Detail},
    {"trace the path back, if there is one"},
};
using Line = LineOf<kPseudocode>;

Steps solve(Run& run) {
  auto& costs = run.keepOnce<RepairableCosts>(run, RepairableCosts::Start);
  co_await run.prepare();

  if (costs.begin()) run.at(Line("at first"), run.start());
  costs.route().clear();
  for (const Cell cell : run.changedCells()) {
    costs.update(cell);
    run.at(Line("update each cell"), cell);
  }
  if (!run.changedCells().empty())
    co_await run.step(Line("update each cell"), run.changedCells().back());
  while (costs.isInDoubt(costs.nearestGoal())) {
    const Cell cell = costs.take();
    run.at(Line("take the cell with lowest key"), cell);
    run.visit(cell);
    if (costs.isTooHigh(cell)) {
      costs.settle(cell);
      run.at(Line("if its g is too high"), cell);
    } else {
      costs.forget(cell);
      costs.update(cell);
      run.at(Line("else forget its g"), cell);
    }
    for (const Port port : costs.dependants(cell)) {
      costs.update(run.space().neighbour(cell, port));
      run.at(Line("update its neighbours"), run.space().neighbour(cell, port));
    }
    co_await run.step(Line("while the"), cell);
  }
  const Cell goal = costs.nearestGoal();
  if (!costs.hasWay(goal)) co_return run.fail(Line("trace the path back"));
  const std::vector<Cell> back = costs.wayFrom(goal);
  for (const Cell cell : std::views::reverse(back)) costs.route().push(cell);
  run.finishAt(Line("trace the path back"), goal);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "lpa-star",
      .name = "LPA*",
      .family = "Replanning",
      .summary = "Draw a wall when it has finished, and it repairs only what changed.",
      .cost =
          "At first that of A*, and then only the costs that change. It keeps two for each cell.",
      .rival = "astar",
      .guarantee = Guarantee::Cheapest,
      .needs = {Capability::Estimate},
      .estimates = true,
      .replans = true,
      .since = 2,
      .key = {{"visited", "Visited, early to late"},
              {"frontier", "Frontier"},
              {"noticed", "Known from before"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::lpa_star
