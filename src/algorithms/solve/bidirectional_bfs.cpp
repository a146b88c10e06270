// Breadth-first search from both ends. The sides take turns a whole layer at a time, which is what
// makes their first meeting the best one.

#include <array>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/search_options.hpp"
#include "algorithms/solve/two_way.hpp"

namespace clew::bidirectional_bfs {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Look, Meet, Add, Fail };

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  const Grid& grid = run.grid();
  const NeighbourOrder inOrder(run);
  const std::array<List*, 2> queues{&run.keep<List>("", grid.cellCount()),
                                    &run.keep<List>("", grid.cellCount())};
  run.exhibit(Exhibit::queue("from the start", *queues[kFromStart]));
  run.exhibit(Exhibit::queue("from the goal", *queues[kFromGoal]));
  if (run.start() == run.goal()) co_return run.finish(Begin, Outcome::Solved);

  for (const std::size_t side : {kFromStart, kFromGoal}) {
    queues[side]->push(side == kFromStart ? run.start() : run.goal());
    run.addToFrontier(queues[side]->front(), kFrontierOf[side]);
    run.line(Begin, queues[side]->front());
  }

  for (std::size_t side = kFromStart; !queues[side]->empty(); side = 1 - side) {
    for (U32 layer = queues[side]->size(); layer > 0; --layer) {
      const Cell cell = queues[side]->popFront();
      run.visit(cell, kVisitedOf[side]);
      run.line(Take, cell);

      for (const Dir dir : inOrder(run.waysOn(cell))) {
        const Cell next = grid.neighbour(cell, dir);
        run.line(Look, next);
        if (maze.markOf(next) == kFrontierOf[1 - side]) {
          Splice splice(run,
                        side == kFromStart ? Side{cell, dir} : Side{next, grid.back(cell, dir)});
          while (splice.advance()) co_await run.effort();
          co_return run.finish(Meet, Outcome::Solved);
        }
        if (maze.markOf(next) != Mark::None) continue;
        run.addToFrontier(cell, dir, kFrontierOf[side]);
        queues[side]->push(next);
        run.line(Add, next);
      }
      co_await run.step(Repeat, cell);
    }
  }
  run.finish(Fail, Outcome::NoPath);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "bidirectional-bfs",
      .name = "Two-way BFS",
      .family = "From both ends",
      .summary = "Two floods, from start and goal, that meet in the middle.",
      .guarantee = Guarantee::FewestMoves,
      .shapes = kAllShapes,
      .options = {orderOption()},
      .key = {{"visited", "Visited, early to late"},
              {"frontier", "Frontier"},
              {"rival", "Visited from the goal"}},
      .pseudocode =
          {
              {"put start and goal on a list each", "Puts {cell} on a list of its own.",
               CodeLine::Detail},
              {"taking turns, a layer at a time", "The two sides have not met yet.",
               CodeLine::Detail},
              {"  take that list's first cell", "Took {cell} from the front of its side's list."},
              {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
              {"    if the other side has it, stop"},
              {"    if it is new, add it to the end", "Adds {cell} to the end of that list.",
               CodeLine::Detail},
              {"there is no path"},
          },
      .run = solve,
  };
}

}  // namespace clew::bidirectional_bfs
