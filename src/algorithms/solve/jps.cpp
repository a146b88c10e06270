// Jump point search (Harabor and Grastien 2011), in the form that cuts no corners: A* that skips
// over open ground, and lists only the tiles where a shortest path might have to turn.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/best_costs.hpp"
#include "algorithms/solve/jumps.hpp"

namespace clew::jps {
namespace {

constexpr CodeLine kPseudocode[]{
    {"put the start on the open list", "Puts the start, {cell}, on the open list.",
     CodeLine::Detail},
    {"while the list is not empty", "Jump points on the open list: {n}.", CodeLine::Detail},
    {"  take the tile with lowest f",
     "Took {cell}: with g = {g} and h = {h}, its f = {f} is the lowest on the open "
     "list.",
     CellRule::LowestF},
    {"  if it is the goal, stop"},
    {"  scan each way worth going", "Scans along one way from {cell}.", CodeLine::Detail},
    {"    add the jump point that ends it",
     "The scan stops at {cell}, where a path may have to turn: f = {f}.", CodeLine::Detail},
    {"there is no path"},
};
using Line = LineOf<kPseudocode>;

Steps solve(Run& run) {
  BestCosts g(run);
  const TotalCosts f(run, g,
                     Heuristic(run.space(), run.costs(), Heuristic::Kind::Grid, run.goals()));
  OpenList open(run);
  Jumps jumps(run);
  JumpsTaken taken(run);
  co_await run.prepare();

  g.set(run.start(), 0);
  run.addToFrontier(run.start());
  open.add(run.start(), {0});
  run.at(Line("put the start on the open list"), run.start());

  while (!open.empty()) {
    const Cell tile = open.take();
    run.visit(tile);
    run.at(Line("take the tile with lowest f"), tile);
    if (run.isGoal(tile)) {
      for (Cell at = tile; at != run.start(); at = taken.lay(at, true)) co_await run.effort();
      co_return run.arriveAt(Line("if it is the goal"), tile);
    }

    PortSet ways = run.maze().passages(tile);
    if (tile != run.start()) {
      taken.lay(tile, false);
      ways = jumps.waysAfter(tile, taken.headingAt(tile));
    }
    for (const Port port : ways) {
      run.at(Line("scan each way worth going"), tile);
      for (jumps.beginScan(tile, port); jumps.scanSome();) co_await run.effort(jumps.takeScanned());
      const Cell next = jumps.end();
      const U32 cost = g[tile] + jumps.moves() * run.costs().ofPort(port);
      if (cost >= g[next]) continue;
      g.set(next, cost);
      taken.set(next, {tile, port});
      run.addToFrontier(next);
      open.add(next, f(next));
      run.at(Line("add the jump point that ends it"), next);
    }
    co_await run.step(Line("while the list is not empty"), tile);
  }
  run.fail(Line("there is no path"));
}

}  // namespace

Algorithm entry() {
  return {
      .id = "jps",
      .name = "Jump point search",
      .family = "Guided search",
      .summary = "A* that leaps across open floor. It takes no account of terrain.",
      .cost = "It scans up to n tiles, but lists few. It keeps a cost for each.",
      .rival = "astar",
      .guarantee = Guarantee::Shortest,
      .needs = {Capability::Tiles, Capability::Compass},
      .estimates = true,
      .options = {kTiesByEstimate},
      .key = {{"visited", "Jump points taken"}, {"noticed", "Scanned"}, {"frontier", "Frontier"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::jps
