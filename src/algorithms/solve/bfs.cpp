// Breadth-first search (Moore 1959): cells are taken in the order they were found.

#include "algorithms/api/run.hpp"
#include "algorithms/solve/search_options.hpp"

namespace clew::bfs {
namespace {

constexpr CodeLine kPseudocode[]{
    {"put the start on the list", "Puts the start, {cell}, on the list.", CodeLine::Detail},
    {"while the list is not empty", "Cells on the list: {n}.", CodeLine::Detail},
    {"  take its first cell", "Took {cell} from the front of the list. The way there costs {g}.",
     CellRule::FrontOfList},
    {"  if it is the goal, stop"},
    {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
    {"    if it is new, add it to the end", "Adds {cell} to the end of the list.",
     CodeLine::Detail},
    {"there is no path"},
};
using Line = LineOf<kPseudocode>;

enum class Until : std::uint8_t { GoalIsFound, AllIsFlooded };
constexpr Option::Choice kEndings[]{{"goal", "the goal is found"},
                                    {"all", "everything is flooded"}};
constexpr OptionOf<Until> kUntil{{.id = "until", .name = "Go on until", .choices = kEndings}};

Steps solve(Run& run) {
  const Neighbours neighbours(run);
  const bool floodsAll = run.option(kUntil) == Until::AllIsFlooded;
  const bool stopsOnAdding = !floodsAll && testsOnAdding(run);
  Cell firstGoal = kNoCell;
  List& queue = run.keep<List>("", run.space().cellCount());
  run.exhibit(Exhibit::queue("list", queue));

  run.addToFrontier(run.start());
  queue.push(run.start());
  run.at(Line("put the start on the list"), run.start());

  while (!queue.empty()) {
    const Cell cell = queue.popFront();
    run.visit(cell);
    run.at(Line("take its first cell"), cell);
    if (run.isGoal(cell)) {
      if (!floodsAll) co_return run.arriveAt(Line("if it is the goal"), cell);
      if (firstGoal == kNoCell) firstGoal = cell;
    }

    for (const Move move : neighbours.of(cell)) {
      const Cell next = move.to;
      run.at(Line("for each open neighbour"), next);
      if (!run.isNew(next)) continue;
      run.addToFrontier(move);
      queue.push(next);
      run.at(Line("if it is new"), next);
      if (stopsOnAdding && run.isGoal(next))
        co_return run.finishAt(Line("if it is the goal"), next);
    }
    if (!queue.empty()) co_await run.step(Line("while the list is not empty"), cell);
  }
  if (firstGoal != kNoCell) co_return run.finishAt(Line("if it is the goal"), firstGoal);
  run.fail(Line("there is no path"));
}

}  // namespace

Algorithm entry() {
  return {
      .id = "bfs",
      .name = "Breadth-first",
      .family = "Blind search",
      .summary = "Spreads like a flood, one move further at a time.",
      .cost = "Time n. It keeps the frontier, and a way back for each cell.",
      .rival = "dfs",
      .guarantee = Guarantee::FewestMoves,
      .options = {kUntil, kNeighbourOrder, kGoalTest},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::bfs
