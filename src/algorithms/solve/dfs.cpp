// Depth-first search: the cell found last is taken first.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/search_options.hpp"

namespace clew::dfs {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Test, Look, Add, Fail };

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  // A stack turns the order round, so push in reverse to explore in the order asked for.
  const NeighbourOrder inReverse(run, NeighbourOrder::Backwards);
  const Cell stopOnAdding = testsOnAdding(run) ? run.goal() : kNoCell;
  List& stack = run.keep<List>("", run.grid().cellCount());
  run.exhibit(Exhibit::stack("stack", stack, [&maze](Cell cell) {
    return Exhibit::Row{cell, maze.markOf(cell) == Mark::Visited ? "visited since" : ""};
  }));

  run.addToFrontier(run.start());
  stack.push(run.start());
  run.line(Begin, run.start());

  while (!stack.empty()) {
    const Cell cell = stack.popBack();
    if (maze.markOf(cell) == Mark::Visited) continue;  // It was pushed again and taken since.
    run.visit(cell);
    run.line(Take, cell);
    if (cell == run.goal()) co_return run.finish(Test, Outcome::Solved);

    for (const Dir dir : inReverse(run.waysOn(cell))) {
      const Cell next = run.grid().neighbour(cell, dir);
      run.line(Look, next);
      if (maze.markOf(next) == Mark::Visited) continue;
      run.addToFrontier(cell, dir);
      stack.push(next);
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
      .id = "dfs",
      .name = "Depth-first",
      .family = "Blind search",
      .summary = "Follows one corridor to its end before trying another.",
      .guarantee = Guarantee::FindsPath,
      .shapes = kAllShapes,
      .options = {orderOption(), goalTestOption()},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode =
          {
              {"put the start on the stack", "Puts the start, {cell}, on the stack.",
               CodeLine::Detail},
              {"while the stack is not empty", "Cells on the stack: {n}.", CodeLine::Detail},
              {"  take its top unvisited cell",
               "Took {cell} from the top of the stack. The way there costs {g}."},
              {"  if it is the goal, stop"},
              {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
              {"    if it is unvisited, push it", "Pushes {cell} on the stack.", CodeLine::Detail},
              {"there is no path"},
          },
      .run = solve,
  };
}

}  // namespace clew::dfs
