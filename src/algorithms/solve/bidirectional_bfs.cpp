// Breadth-first search from both ends. The sides take turns a whole layer at a time, which is what
// makes their first meeting the best one.

#include <array>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/search_options.hpp"
#include "algorithms/solve/two_way.hpp"

namespace clew::bidirectional_bfs {
namespace {

constexpr CodeLine kPseudocode[]{
    {"put start and goal on a list each", "Puts {cell} on a list of its own.", CodeLine::Detail},
    {"taking turns, a layer at a time", "The two sides have not met yet.", CodeLine::Detail},
    {"  take that list's first cell", "Took {cell} from the front of its side's list.",
     CellRule::FrontOfList},
    {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
    {"    if the other side has it, stop"},
    {"    if it is new, add it to the end", "Adds {cell} to the end of that list.",
     CodeLine::Detail},
    {"there is no path"},
};
using Line = LineOf<kPseudocode>;

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  const Space& space = run.space();
  const Neighbours neighbours(run);
  const std::array<List*, 2> queues{&run.keep<List>("", space.cellCount()),
                                    &run.keep<List>("", space.cellCount())};
  run.exhibit(Exhibit::queue("from the start", *queues[kFromStart]));
  run.exhibit(Exhibit::queue("from the goal", *queues[kFromGoal]));
  if (run.isGoal(run.start()))
    co_return run.finishAt(Line("put start and goal on a list"), run.start());

  for (const std::size_t side : {kFromStart, kFromGoal}) {
    for (const Cell origin : originsOf(run, side)) {
      queues[side]->push(origin);
      run.addToFrontier(origin, kFrontierOf[side]);
      run.at(Line("put start and goal on a list"), origin);
    }
  }

  for (std::size_t side = kFromStart; !queues[side]->empty(); side = 1 - side) {
    for (U32 layer = queues[side]->size(); layer > 0; --layer) {
      const Cell cell = queues[side]->popFront();
      run.visit(cell, kVisitedOf[side]);
      run.at(Line("take that list's first cell"), cell);

      for (const Move move : neighbours.among(cell, waysOfSide(run, side, cell))) {
        const Cell next = move.to;
        run.at(Line("for each open neighbour"), next);
        if (maze.markOf(next) == kFrontierOf[1 - side]) {
          const Move crossing = side == kFromStart ? move : space.reversed(move);
          co_return co_await spliceAndFinish(run, {crossing.from, crossing.port},
                                             Line("if the other side has it"));
        }
        if (!run.isNew(next)) continue;
        run.addToFrontier(move, kFrontierOf[side]);
        queues[side]->push(next);
        run.at(Line("if it is new"), next);
      }
      co_await run.step(Line("taking turns"), cell);
    }
  }
  run.fail(Line("there is no path"));
}

}  // namespace

Algorithm entry() {
  return {
      .id = "bidirectional-bfs",
      .name = "Two-way BFS",
      .family = "From both ends",
      .summary = "Two floods, from start and goal, that meet in the middle.",
      .cost = "Time up to n, and about half of one flood in the open. It keeps two frontiers.",
      .rival = "bfs",
      .guarantee = Guarantee::FewestMoves,
      .options = {kNeighbourOrder},
      .key = {{"visited", "Visited, early to late"},
              {"frontier", "Frontier"},
              {"rival", "Visited from the goal"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::bidirectional_bfs
