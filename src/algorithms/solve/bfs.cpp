// Breadth-first search (Moore 1959): cells are taken in the order they were found.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/search_options.hpp"

namespace clew::bfs {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Test, Look, Add, Fail };

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  const NeighbourOrder inOrder(run);
  const bool floodsAll = run.option("until") == 1;
  const Cell stopOnTaking = floodsAll ? kNoCell : run.goal();
  const Cell stopOnAdding = testsOnAdding(run) ? stopOnTaking : kNoCell;
  List& queue = run.keep<List>("", run.grid().cellCount());
  run.exhibit(Exhibit::queue("list", queue));

  run.addToFrontier(run.start());
  queue.push(run.start());
  run.line(Begin, run.start());

  while (!queue.empty()) {
    const Cell cell = queue.popFront();
    run.visit(cell);
    run.line(Take, cell);
    if (cell == stopOnTaking) co_return run.finish(Test, Outcome::Solved);

    for (const Dir dir : inOrder(run.waysOn(cell))) {
      const Cell next = run.grid().neighbour(cell, dir);
      run.line(Look, next);
      if (maze.markOf(next) != Mark::None) continue;
      run.addToFrontier(cell, dir);
      queue.push(next);
      run.line(Add, next);
      if (next == stopOnAdding) co_return run.finish(Test, Outcome::Solved);
    }
    if (!queue.empty()) co_await run.step(Repeat, cell);
  }
  if (maze.markOf(run.goal()) == Mark::Visited) co_return run.finish(Test, Outcome::Solved);
  run.finish(Fail, Outcome::NoPath);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "bfs",
      .name = "Breadth-first",
      .family = "Blind search",
      .summary = "Spreads like a flood, one move further at a time.",
      .guarantee = Guarantee::FewestMoves,
      .shapes = kAllShapes,
      .options = {{.id = "until",
                   .name = "Go on until",
                   .choices = {{"goal", "the goal is found"}, {"all", "everything is flooded"}}},
                  orderOption(),
                  goalTestOption()},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode =
          {
              {"put the start on the list", "Puts the start, {cell}, on the list.",
               CodeLine::Detail},
              {"while the list is not empty", "Cells on the list: {n}.", CodeLine::Detail},
              {"  take its first cell",
               "Took {cell} from the front of the list. The way there costs {g}."},
              {"  if it is the goal, stop"},
              {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
              {"    if it is new, add it to the end", "Adds {cell} to the end of the list.",
               CodeLine::Detail},
              {"there is no path"},
          },
      .run = solve,
  };
}

}  // namespace clew::bfs
