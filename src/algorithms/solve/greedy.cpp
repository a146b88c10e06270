// Greedy best-first search: takes the cell that looks nearest the goal, whatever it cost to reach.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "algorithms/solve/open_list.hpp"
#include "algorithms/solve/search_options.hpp"

namespace clew::greedy {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Test, Look, Add, Fail };

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  const NeighbourOrder inOrder(run);
  const Heuristic estimate(run, run.goal());
  const Cell stopOnAdding = testsOnAdding(run) ? run.goal() : kNoCell;
  OpenList open(run);
  run.measureBy([estimate, &maze](Cell cell) {
    const std::optional<double> h = estimate.inUnits(cell);
    return Figures{.h = h, .label = maze.markOf(cell) == Mark::None ? std::nullopt : h};
  });

  run.addToFrontier(run.start());
  open.push(run.start(), estimate(run.start()));
  run.line(Begin, run.start());

  while (!open.empty()) {
    const Cell cell = open.pop();
    run.visit(cell);
    run.line(Take, cell);
    if (cell == run.goal()) co_return run.finish(Test, Outcome::Solved);

    for (const Dir dir : inOrder(run.waysOn(cell))) {
      const Cell next = run.grid().neighbour(cell, dir);
      run.line(Look, next);
      if (maze.markOf(next) != Mark::None) continue;
      run.addToFrontier(cell, dir);
      open.push(next, estimate(next));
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
      .id = "greedy",
      .name = "Greedy best-first",
      .family = "Guided search",
      .summary = "Heads for whatever looks nearest the goal. Quick, but easily fooled.",
      .guarantee = Guarantee::FindsPath,
      .shapes = kAllShapes,
      .options = {heuristicOption(), tiesOption(false), orderOption(), goalTestOption()},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode =
          {
              {"put the start on the open list", "Puts the start, {cell}, on the open list.",
               CodeLine::Detail},
              {"while the list is not empty", "Cells on the open list: {n}.", CodeLine::Detail},
              {"  take the cell with lowest h",
               "Took {cell}: its h = {h} is the lowest on the open list."},
              {"  if it is the goal, stop"},
              {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
              {"    if it is new, add it to the list",
               "Adds {cell} to the open list, with h = {h}.", CodeLine::Detail},
              {"there is no path"},
          },
      .run = solve,
  };
}

}  // namespace clew::greedy
