// Dijkstra's algorithm (1959): takes the cell that costs least to reach.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/open_list.hpp"
#include "algorithms/solve/search_options.hpp"

namespace clew::dijkstra {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Test, Look, Compare, Add, Fail };

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  const NeighbourOrder inOrder(run);
  const Cell stopOnAdding = testsOnAdding(run) ? run.goal() : kNoCell;
  OpenList open(run);
  BestCosts g(run);
  while (!g.zeroSome()) co_await Run::rest();
  run.measureBy([g](Cell cell) { return g.figuresOf(cell); });

  g.set(run.start(), 0);
  run.addToFrontier(run.start());
  open.push(run.start(), 0);
  run.line(Begin, run.start());

  while (!open.empty()) {
    const Cell cell = open.pop();
    if (maze.markOf(cell) == Mark::Visited) continue;
    run.visit(cell);
    run.line(Take, cell);
    if (cell == run.goal()) co_return run.finish(Test, Outcome::Solved);

    for (const Dir dir : inOrder(g.waysOn(cell))) {
      const Cell next = run.grid().neighbour(cell, dir);
      run.line(Look, next);
      if (!g.relax(cell, dir, Compare)) continue;
      open.push(next, g[next]);
      run.line(Add, next);
      if (next == stopOnAdding) co_return run.finish(Test, Outcome::Solved);
    }
    co_await run.step(Repeat, cell);
  }
  run.finish(Fail, Outcome::NoPath);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "dijkstra",
      .name = "Dijkstra",
      .family = "Blind search",
      .summary = "Spreads by cost, so it goes round rough ground.",
      .guarantee = Guarantee::Cheapest,
      .shapes = kAllShapes,
      .options = {tiesOption(false), orderOption(), goalTestOption()},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode =
          {
              {"put the start on the open list", "Puts the start, {cell}, on the open list.",
               CodeLine::Detail},
              {"while the list is not empty", "Cells on the open list: {n}.", CodeLine::Detail},
              {"  take the cell with lowest g",
               "Took {cell}: its g = {g} is the lowest on the open list."},
              {"  if it is the goal, stop"},
              {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
              {"    if this way is cheaper", "Compares this way to {cell} with the best known.",
               CodeLine::Detail},
              {"      note it, add it to the list",
               "This is the cheapest way to {cell} yet: g = {g}.", CodeLine::Detail},
              {"there is no path"},
          },
      .run = solve,
  };
}

}  // namespace clew::dijkstra
