// Depth-first search: the cell found last is taken first.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/search_options.hpp"

namespace clew::dfs {
namespace {

constexpr CodeLine kPseudocode[]{
    {"put the start on the stack", "Puts the start, {cell}, on the stack.", CodeLine::Detail},
    {"while the stack is not empty", "Cells on the stack: {n}.", CodeLine::Detail},
    {"  take its top unvisited cell",
     "Took {cell} from the top of the stack. The way there costs {g}.", CellRule::FrontOfList},
    {"  if it is the goal, stop"},
    {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
    {"    if it is unvisited, push it", "Pushes {cell} on the stack.", CodeLine::Detail},
    {"there is no path"},
};
using Line = LineOf<kPseudocode>;

// A stack turns the order round, so pushing in reverse explores in the order that was asked for.
constexpr Option::Choice kSenses[]{{"forwards", "in order, so that the last is taken first"},
                                   {"backwards", "in reverse, so that the first is taken first"}};
constexpr OptionOf<Neighbours::Sense> kPush{{.id = "push",
                                             .name = "Push neighbours",
                                             .choices = kSenses,
                                             .fallback = Neighbours::Backwards,
                                             .since = 2}};

enum class Waiting : std::uint8_t { PushAgain, Leave };
constexpr Option::Choice kWaitingRules[]{{"again", "is pushed again"},
                                         {"left", "is left where it is"}};
constexpr OptionOf<Waiting> kWaiting{
    {.id = "waiting", .name = "A cell that is on the stack", .choices = kWaitingRules, .since = 2}};

Steps solve(Run& run) {
  const Neighbours neighbours(run, run.option(kPush));
  const bool pushesAgain = run.option(kWaiting) == Waiting::PushAgain;
  const bool stopsOnAdding = testsOnAdding(run);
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
    if (run.isGoal(cell)) co_return run.arriveAt(Line("if it is the goal"), cell);

    for (const Move move : neighbours.of(cell)) {
      const Cell next = move.to;
      run.at(Line("for each open neighbour"), next);
      if (pushesAgain ? run.hasVisited(next) : !run.isNew(next)) continue;
      run.addToFrontier(move);
      stack.push(next);
      run.at(Line("if it is unvisited"), next);
      if (stopsOnAdding && run.isGoal(next))
        co_return run.finishAt(Line("if it is the goal"), next);
    }
    co_await run.step(Line("while the stack is not empty"), cell);
  }
  run.fail(Line("there is no path"));
}

}  // namespace

Algorithm entry() {
  return {
      .id = "dfs",
      .name = "Depth-first",
      .family = "Blind search",
      .summary = "Follows one corridor to its end before trying another.",
      .cost = "Time n. Its stack may grow to n.",
      .rival = "bfs",
      .guarantee = Guarantee::FindsPath,
      .options = {kNeighbourOrder, kGoalTest, kPush, kWaiting},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::dfs
