// The recursive backtracker: a depth-first search in random order, with an explicit stack.

#include "algorithms/api/run.hpp"

namespace clew::backtracker {
namespace {

constexpr CodeLine kPseudocode[]{
    {"put a random cell on the stack", "Starts at {cell}, the only cell on the stack.",
     CellRule::AnyCell},
    {"while the stack is not empty"},
    {"  if its top has a new neighbour",
     "Looks round {cell} for a neighbour that is not carved yet.", CodeLine::Detail},
    {"    carve to one, and push it", "Carved from {before} to {cell}. The stack is {n} deep.",
     CellRule::UncarvedNeighbour},
    {"  otherwise"},
    {"    pop the top cell", "Nothing is new round {before}, so it backs up to {cell}.",
     CellRule::Fixed},
};
using Line = LineOf<kPseudocode>;

constexpr OptionOf<int> kStraightness{
    {.id = "straightness", .name = "Straightness, %", .most = 100}};

Steps carve(Run& run) {
  Maze& maze = run.maze();
  Random& random = run.random();
  const int straightness = run.option(kStraightness);
  List& stack = run.keepRoute("stack");

  Cell cell = run.randomCell();
  Port heading{};
  maze.open(cell);
  run.extendRoute(cell);
  co_await run.step(Line("put a random cell on the stack"), cell);

  for (;;) {
    run.at(Line("if its top has a new neighbour"), cell);
    const PortSet fresh = maze.portsToClosed(cell);
    if (!fresh.empty()) {
      const bool goStraight = straightness > 0 && random.percent(straightness);
      heading = goStraight ? run.space().straightest(cell, heading, fresh) : random.pick(fresh);
      cell = maze.carve(cell, heading);
      run.extendRoute(cell);
    } else {
      maze.unmark(cell);
      stack.popBack();
      if (stack.empty()) co_return run.at(Line("pop the top cell"), cell);
      cell = stack.back();
    }
    co_await run.step(fresh.empty() ? Line("pop the top cell") : Line("carve to one"), cell);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "backtracker",
      .name = "Backtracker",
      .family = "Walks",
      .summary = "Wanders until stuck, then backs up. Long, winding corridors.",
      .cost = "Time n. Its stack may grow to n.",
      .rival = "prim",
      .guarantee = Guarantee::Perfect,
      .needs = {Capability::Walls},
      .options = {kStraightness},
      .key = {{"active", "On the stack"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::backtracker
