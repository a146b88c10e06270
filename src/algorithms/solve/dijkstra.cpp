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
    {"  take the cell with lowest g", "Took {cell}: its g = {g} is the lowest on the open list."},
    {"  if it is the goal, stop"},
    {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
    {"    if this way is cheaper", "Compares this way to {cell} with the best known.",
     CodeLine::Detail},
    {"      note it, add it to the list", "This is the cheapest way to {cell} yet: g = {g}.",
     CodeLine::Detail},
    {"there is no path"},
};
using Line = LineOf<kPseudocode>;

Steps solve(Run& run) {
  const Neighbours neighbours(run);
  const Cell stopOnAdding = goalOnAdding(run);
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
    if (cell == run.goal()) co_return run.finish(Line("if it is the goal"), Outcome::Solved);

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
      if (next == stopOnAdding) co_return run.finish(Line("if it is the goal"), Outcome::Solved);
    }
    co_await run.step(Line("while the list is not empty"), cell);
  }
  run.finish(Line("there is no path"), Outcome::NoPath);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "dijkstra",
      .name = "Dijkstra",
      .family = "Blind search",
      .summary = "Spreads by cost, so it goes round rough ground.",
      .guarantee = Guarantee::Cheapest,
      .options = {kTies, kNeighbourOrder, kGoalTest},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::dijkstra
