// A* (Hart, Nilsson and Raphael 1968): takes the cell with the least f = g + h, where g is its cost
// from the start and h estimates its cost to the goal.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/best_costs.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "algorithms/solve/search_options.hpp"

namespace clew::astar {
namespace {

constexpr CodeLine kPseudocode[]{
    {"put the start on the open list", "Puts the start, {cell}, on the open list.",
     CodeLine::Detail},
    {"while the list is not empty", "Cells on the open list: {n}.", CodeLine::Detail},
    {"  take the cell with lowest f",
     "Took {cell}: with g = {g} and h = {h}, its f = {f} is the lowest on the open "
     "list.",
     CellRule::LowestF},
    {"  if it is the goal, stop"},
    {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
    {"    if this way is cheaper", "Compares this way to {cell} with the best known.",
     CodeLine::Detail},
    {"      note it, add it to the list",
     "Entering {cell} costs {cost}, which is the cheapest way there yet: g = {sum}, h = {h}, f = "
     "{f}.",
     CodeLine::Detail},
    {"there is no path"},
};
using Line = LineOf<kPseudocode>;

constexpr OptionOf<U32> kWeight{{.id = "weight",
                                 .name = "Weight of the heuristic",
                                 .most = 10 * TotalCosts::kWeightOfOne,
                                 .fallback = TotalCosts::kWeightOfOne,
                                 .parts = TotalCosts::kWeightOfOne}};

Steps solve(Run& run) {
  const Neighbours neighbours(run);
  const bool stopsOnAdding = testsOnAdding(run);
  BestCosts g(run);
  const Heuristic h(run, run.goals());
  const TotalCosts f(run, g, h, run.option(kWeight));
  OpenList open(run);
  co_await run.prepare();

  g.set(run.start(), 0);
  run.addToFrontier(run.start());
  open.add(run.start(), f(run.start()));
  run.at(Line("put the start on the open list"), run.start());

  while (!open.empty()) {
    const Cell cell = open.take();
    run.visit(cell);
    run.at(Line("take the cell with lowest f"), cell);
    if (run.isGoal(cell)) co_return run.arriveAt(Line("if it is the goal"), cell);

    for (const Move move : neighbours.among(cell, g.waysOn(cell))) {
      const Cell next = move.to;
      run.at(Line("for each open neighbour"), next);
      if (run.hasVisited(next)) continue;
      const U32 cost = g[cell] + run.costs().of(move);
      run.at(Line("if this way is cheaper"), next);
      if (cost >= g[next]) continue;
      g.set(next, cost);
      run.addToFrontier(move);
      open.add(next, f(next));
      run.at(Line("note it"), next);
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
      .id = "astar",
      .name = "A*",
      .family = "Guided search",
      .summary = "Weighs the way so far against a guess at the rest.",
      .cost =
          "Time up to n log n, and far less with a good estimate. It keeps a cost for each cell.",
      .rival = "dijkstra",
      .guarantee = Guarantee::Cheapest,
      .needs = {Capability::Estimate},
      .estimates = true,
      .options = {kHeuristic, kWeight, kTiesByEstimate, kNeighbourOrder, kGoalTest},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::astar
