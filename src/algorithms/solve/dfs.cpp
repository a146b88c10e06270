// Depth-first search: the cell found last is taken first.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/search_options.hpp"

namespace clew::dfs {
namespace {

constexpr CodeLine kPseudocode[]{
    {"put the start on the stack", "Puts the start, {cell}, on the stack.", CodeLine::Detail},
    {"while the stack is not empty", "Cells on the stack: {n}.", CodeLine::Detail},
    {"  take its top unvisited cell",
     "Took {cell} from the top of the stack. The way there costs {g}."},
    {"  if it is the goal, stop"},
    {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
    {"    if it is unvisited, push it", "Pushes {cell} on the stack.", CodeLine::Detail},
    {"there is no path"},
};
using Line = LineOf<kPseudocode>;

Steps solve(Run& run) {
  // A stack turns the order round, so push in reverse to explore in the order asked for.
  const Neighbours neighbours(run, Neighbours::Backwards);
  const Cell stopOnAdding = goalOnAdding(run);
  List& stack = run.keep<List>("", run.space().cellCount());
  run.exhibit(Exhibit::stack("stack", stack, [&run](Cell cell) {
    return Exhibit::Row{cell, run.hasVisited(cell) ? "visited since" : ""};
  }));

  run.addToFrontier(run.start());
  stack.push(run.start());
  run.at(Line("put the start on the stack"), run.start());

  while (!stack.empty()) {
    const Cell cell = stack.popBack();
    if (run.hasVisited(cell)) continue;  // It was pushed again and taken since.
    run.visit(cell);
    run.at(Line("take its top unvisited cell"), cell);
    if (cell == run.goal()) co_return run.finish(Line("if it is the goal"), Outcome::Solved);

    for (const Move move : neighbours.of(cell)) {
      const Cell next = move.to;
      run.at(Line("for each open neighbour"), next);
      if (run.hasVisited(next)) continue;
      run.addToFrontier(move);
      stack.push(next);
      run.at(Line("if it is unvisited"), next);
      if (next == stopOnAdding) co_return run.finish(Line("if it is the goal"), Outcome::Solved);
    }
    co_await run.step(Line("while the stack is not empty"), cell);
  }
  run.finish(Line("there is no path"), Outcome::NoPath);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "dfs",
      .name = "Depth-first",
      .family = "Blind search",
      .summary = "Follows one corridor to its end before trying another.",
      .guarantee = Guarantee::FindsPath,
      .options = {kNeighbourOrder, kGoalTest},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::dfs
