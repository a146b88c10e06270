// D* Lite (Koenig and Likhachev 2002): LPA* run from the goal, so that its costs stay true while a
// robot walks. When the maze changes, it repairs them from where the robot has got to.

#include <algorithm>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/repairable_costs.hpp"

namespace clew::d_star_lite {
namespace {

constexpr CodeLine kPseudocode[]{
    {"at first, put the goal on the queue", "Puts the goal, {cell}, on the queue.",
     CodeLine::Detail},
    {"update each cell that a change touches",
     "Works out again what its neighbours offer {cell}, beside the change."},
    {"while the robot's cost is in doubt", "Cells on the queue: {n}.", CodeLine::Detail},
    {"  take the cell with lowest key", "Takes {cell}, whose key is the lowest on the queue.",
     CodeLine::Detail, CellRule::LowestKey},
    {"  if its g is too high, lower it",
     "Settled {cell}: its neighbours offer g = {g}, and with h = {h} its key is {f}."},
    {"  else forget its g, and update it",
     "The way that gave {cell} its cost is gone, so it forgets that cost."},
    {"  update its neighbours", "Works out again what its neighbours offer {cell}.",
     CodeLine::Detail},
    {"walk downhill, if there is a way",
     "The robot moves to {cell}, from where the goal costs {g}.", CellRule::CheapestWay},
};
using Line = LineOf<kPseudocode>;

/// Cuts the route back to what the robot has walked. If it has arrived, it sets out again.
void dropPlan(Run& run, List& route, Counter& walked) {
  if (run.isGoal(run.robot())) walked.set(0);
  if (route.empty()) route.push(run.start());
  route.truncate(static_cast<U32>(walked.value()) + 1);
  run.moveRobot(route.back());
}

Steps solve(Run& run) {
  auto& costs = run.keepOnce<RepairableCosts>(run, RepairableCosts::Goals);
  co_await run.prepare();

  if (costs.begin()) run.at(Line("at first"), run.goal());
  dropPlan(run, costs.route(), costs.walked());
  for (const Cell cell : run.changedCells()) {
    costs.update(cell);
    run.at(Line("update each cell"), cell);
  }
  if (!run.changedCells().empty())
    co_await run.step(Line("update each cell"), run.changedCells().back());
  while (costs.isInDoubt(run.robot())) {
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
  if (!costs.hasWay(run.robot())) co_return run.fail(Line("walk downhill"));
  const std::vector<Cell> plan = costs.wayFrom(run.robot());
  for (const Cell cell : std::span(plan).subspan(1)) costs.route().push(cell);
  for (const Cell cell : std::span(plan).subspan(1)) {
    costs.raiseKeys(run.costs().of(run.space().between(run.robot(), cell)));
    costs.walked().add(1);
    run.moveRobot(cell);
    if (!run.isGoal(cell)) co_await run.step(Line("walk downhill"), cell);
  }
  run.finishAt(Line("walk downhill"), run.robot());
}

}  // namespace

Algorithm entry() {
  return {
      .id = "d-star-lite",
      .name = "D* Lite",
      .family = "Replanning",
      .summary = "Draw a wall while its robot walks, and it repairs the rest of the way.",
      .cost =
          "At first that of A*, and then only the costs that change. It keeps two for each cell.",
      .rival = "lpa-star",
      .guarantee = Guarantee::Cheapest,
      .needs = {Capability::Estimate},
      .estimates = true,
      .replans = true,
      .since = 2,
      .key = {{"visited", "Visited, early to late"},
              {"frontier", "Frontier"},
              {"noticed", "Known from before"},
              {"robot", "The robot"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::d_star_lite
