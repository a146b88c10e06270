// A* (Hart, Nilsson and Raphael 1968): takes the cell with the least f = g + h, where g is its cost
// from the start and h estimates its cost to the goal.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "algorithms/solve/open_list.hpp"
#include "algorithms/solve/search_options.hpp"

namespace clew::astar {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Test, Look, Compare, Add, Fail };

constexpr int kWeightParts = 10;

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  const NeighbourOrder inOrder(run);
  const Heuristic estimate(run, run.goal());
  const auto weight = static_cast<U32>(run.option("weight"));
  // Fractional weights scale g as well, to keep f whole.
  const U32 scale = weight % kWeightParts == 0 ? 1 : kWeightParts;
  const U32 hScale = weight * scale / kWeightParts;
  const U32 gScale = scale * estimate.parts();
  const Cell stopOnAdding = testsOnAdding(run) ? run.goal() : kNoCell;
  OpenList open(run);
  BestCosts g(run);
  while (!g.zeroSome()) co_await Run::rest();
  run.measureBy([=](Cell cell) {
    return g.figuresOf(cell, estimate.inUnits(cell), 1.0 * weight / kWeightParts);
  });

  const auto add = [&](Cell cell) __attribute__((always_inline)) {
    const U32 h = estimate(cell);
    open.push(cell, std::uint64_t{gScale} * g[cell] + std::uint64_t{hScale} * h, h);
  };
  g.set(run.start(), 0);
  run.addToFrontier(run.start());
  add(run.start());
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
      add(next);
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
      .id = "astar",
      .name = "A*",
      .family = "Guided search",
      .summary = "Weighs the way so far against a guess at the rest.",
      .guarantee = Guarantee::Cheapest,
      .shapes = kAllShapes,
      .options = {heuristicOption(),
                  {.id = "weight",
                   .name = "Weight of the heuristic",
                   .most = 10 * kWeightParts,
                   .fallback = kWeightParts,
                   .parts = kWeightParts},
                  tiesOption(true),
                  orderOption(),
                  goalTestOption()},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode =
          {
              {"put the start on the open list", "Puts the start, {cell}, on the open list.",
               CodeLine::Detail},
              {"while the list is not empty", "Cells on the open list: {n}.", CodeLine::Detail},
              {"  take the cell with lowest f",
               "Took {cell}: with g = {g} and h = {h}, its f = {f} is the lowest on the open "
               "list."},
              {"  if it is the goal, stop"},
              {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
              {"    if this way is cheaper", "Compares this way to {cell} with the best known.",
               CodeLine::Detail},
              {"      note it, add it to the list",
               "This is the cheapest way to {cell} yet: g = {g}, h = {h}, f = {f}.",
               CodeLine::Detail},
              {"there is no path"},
          },
      .run = solve,
  };
}

}  // namespace clew::astar
