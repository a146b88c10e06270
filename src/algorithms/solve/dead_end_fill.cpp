// Dead-end filling: it fills every dead end back to its junction. What is left is the path, or
// where there are loops, a few streets that a breadth-first search picks the path from.

#include "algorithms/api/run.hpp"

namespace clew::dead_end_fill {
namespace {

constexpr CodeLine kPseudocode[]{
    {"for each dead end but start and goal", "{cell} is a dead end, so it is filled.",
     CellRule::AnyDeadEnd},
    {"  fill it, back to its junction", "That makes {cell} a dead end too, so it is filled.",
     CellRule::Fixed},
    {"trace the path through what is left",
     "No dead end is left. The search through the rest reaches {cell}.", CellRule::FrontOfList},
    {"there is no path"},
};
using Line = LineOf<kPseudocode>;

constexpr Mark kFilled = Mark::Abandoned;

PortSet unfilledWays(const Maze& maze, Cell cell) {
  PortSet ways;
  for (const Port port : maze.passages(cell)) {
    ways.addIf(maze.markOf(maze.space().neighbour(cell, port)) != kFilled, port);
  }
  return ways;
}

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  const Space& space = run.space();
  List& queue = run.keep<List>("", run.space().cellCount());
  run.exhibit(Exhibit::queue("list", queue));

  for (Cell end = 0; end < space.cellCount(); ++end, co_await run.effort()) {
    for (Cell cell = end;
         cell != run.start() && !run.isGoal(cell) && maze.markOf(cell) != kFilled;) {
      const PortSet ways = unfilledWays(maze, cell);
      if (ways.size() != 1) break;
      run.visit(cell, kFilled);
      co_await run.step(cell == end ? Line("for each dead end but start") : Line("fill it"), cell);
      cell = space.neighbour(cell, ways.first());
    }
  }

  run.addToFrontier(run.start());
  for (queue.push(run.start()); !queue.empty();) {
    const Cell cell = queue.popFront();
    run.visit(cell);
    if (run.isGoal(cell)) co_return run.arriveAt(Line("trace the path through what"), cell);
    for (const Port port : maze.passages(cell)) {
      const Move move = space.move(cell, port);
      if (!run.isNew(move.to)) continue;
      run.addToFrontier(move);
      queue.push(move.to);
    }
    co_await run.step(Line("trace the path through what"), cell);
  }
  run.fail(Line("there is no path"));
}

}  // namespace

Algorithm entry() {
  return {
      .id = "dead-end-fill",
      .name = "Dead-end fill",
      .family = "From above",
      .summary = "Fills every dead end, until only the way through is left.",
      .cost = "Time n. It must see the whole maze.",
      .rival = "bfs",
      .guarantee = Guarantee::FewestMoves,
      .needs = {Capability::TwoWay},
      .key = {{"abandoned", "Filled"}, {"visited", "Traced"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::dead_end_fill
