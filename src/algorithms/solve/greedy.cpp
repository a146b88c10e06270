// Greedy best-first search: takes the cell that looks nearest the goal, whatever it cost to reach.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "algorithms/solve/open_list.hpp"
#include "algorithms/solve/search_options.hpp"

namespace clew::greedy {
namespace {

constexpr CodeLine kPseudocode[]{
    {"put the start on the open list", "Puts the start, {cell}, on the open list.",
     CodeLine::Detail},
    {"while the list is not empty", "Cells on the open list: {n}.", CodeLine::Detail},
    {"  take the cell with lowest h", "Took {cell}: its h = {h} is the lowest on the open list.",
     CellRule::LowestH},
    {"  if it is the goal, stop"},
    {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
    {"    if it is new, add it to the list", "Adds {cell} to the open list, with h = {h}.",
     CodeLine::Detail},
    {"there is no path"},
};
using Line = LineOf<kPseudocode>;

Steps solve(Run& run) {
  const Neighbours neighbours(run);
  const Heuristic h(run, run.goals());
  const bool stopsOnAdding = testsOnAdding(run);
  OpenList open(run);
  run.measureBy([h, &run](Cell cell) {
    const std::optional<double> estimate = h.inUnits(cell);
    return Figures{.h = estimate, .label = run.isNew(cell) ? std::nullopt : estimate};
  });

  run.addToFrontier(run.start());
  open.add(run.start(), {h(run.start())});
  run.at(Line("put the start on the open list"), run.start());

  while (!open.empty()) {
    const Cell cell = open.take();
    run.visit(cell);
    run.at(Line("take the cell with lowest h"), cell);
    if (run.isGoal(cell)) co_return run.arriveAt(Line("if it is the goal"), cell);

    for (const Move move : neighbours.of(cell)) {
      const Cell next = move.to;
      run.at(Line("for each open neighbour"), next);
      if (!run.isNew(next)) continue;
      run.addToFrontier(move);
      open.add(next, {h(next)});
      run.at(Line("if it is new"), next);
      if (stopsOnAdding && run.isGoal(next))
        co_return run.finishAt(Line("if it is the goal"), next);
    }
    co_await run.step(Line("while the list is not empty"), cell);
  }
  run.fail(Line("there is no path"));
}

}  // namespace

Algorithm entry() {
  return {
      .id = "greedy",
      .name = "Greedy best-first",
      .family = "Guided search",
      .summary = "Heads for whatever looks nearest the goal. Quick, but easily fooled.",
      .cost = "Time up to n log n, and often far less. It keeps the frontier.",
      .rival = "astar",
      .guarantee = Guarantee::FindsPath,
      .needs = {Capability::Estimate},
      .estimates = true,
      .options = {kHeuristic, kTies, kNeighbourOrder, kGoalTest},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::greedy
