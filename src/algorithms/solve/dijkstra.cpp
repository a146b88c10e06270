// Dijkstra's algorithm (1959): takes the cell that costs least to reach.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/best_costs.hpp"
#include "algorithms/solve/search_options.hpp"

namespace clew::dijkstra {
namespace {

constexpr CodeLine kPseudocode[]{
    {"put the start on the open list", "Puts the start, {cell}, on the open list.",
     CodeLine::Detail},
    {"while the list is not empty", "Cells on the open list: {n}.", CodeLine::Detail},
    {"  take the cell with lowest g", "Took {cell}: its g = {g} is the lowest on the open list.",
     CellRule::LowestG},
    {"  if it is the goal, stop"},
    {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
    {"    if this way is cheaper", "Compares this way to {cell} with the best known.",
     CodeLine::Detail},
    {"      note it, add it to the list",
     "Entering {cell} costs {cost}, which is the cheapest way there yet: g = {sum}.",
     CodeLine::Detail},
    {"there is no path"},
};
using Line = LineOf<kPseudocode>;

Steps solve(Run& run) {
  const Neighbours neighbours(run);
  const bool stopsOnAdding = testsOnAdding(run);
  BestCosts g(run);
  OpenList open(run);
  co_await run.prepare();

  g.set(run.start(), 0);
  run.addToFrontier(run.start());
  open.add(run.start(), {0});
  run.at(Line("put the start on the open list"), run.start());

  while (!open.empty()) {
    const Cell cell = open.take();
    run.visit(cell);
    run.at(Line("take the cell with lowest g"), cell);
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
      open.add(next, {cost});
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
      .id = "dijkstra",
      .name = "Dijkstra",
      .family = "Blind search",
      .summary = "Spreads by cost, so it goes round rough ground.",
      .cost = "Time n log n. It keeps a cost for each cell.",
      .rival = "astar",
      .guarantee = Guarantee::Cheapest,
      .options = {kTies, kNeighbourOrder, kGoalTest},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::dijkstra
