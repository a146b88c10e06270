// The recursive backtracker: a depth-first search in random order, with an explicit stack.

#include "algorithms/api/run.hpp"

namespace clew::backtracker {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Look, Carve, Otherwise, Retreat };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  Random& random = run.random();
  const int straightness = run.option("straightness");
  List& stack = run.keepRoute("stack");

  Cell cell = run.randomCell();
  Dir heading = Dir::N;
  maze.open(cell);
  run.extendRoute(cell);
  co_await run.step(Begin, cell);

  for (;;) {
    run.line(Look, cell);
    if (const DirSet fresh = maze.sidesToClosed(cell); !fresh.empty()) {
      const bool goStraight = straightness > 0 && random.percent(straightness);
      heading = goStraight ? run.grid().straightest(cell, heading, fresh) : random.pick(fresh);
      cell = maze.carve(cell, heading);
      run.extendRoute(cell);
      co_await run.step(Carve, cell);
    } else {
      maze.unmark(stack.popBack());
      if (stack.empty()) co_return run.line(Retreat, cell);
      cell = stack.back();
      co_await run.step(Retreat, cell);
    }
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "backtracker",
      .name = "Backtracker",
      .family = "Walks",
      .summary = "Wanders until stuck, then backs up. Long, winding corridors.",
      .guarantee = Guarantee::Perfect,
      .shapes = kWalledShapes,
      .options = {{.id = "straightness", .name = "Straightness, %", .most = 100}},
      .key = {{"active", "On the stack"}},
      .pseudocode =
          {
              {"put a random cell on the stack", "Starts at {cell}, the only cell on the stack."},
              {"while the stack is not empty"},
              {"  if its top has a new neighbour",
               "Looks round {cell} for a neighbour that is not carved yet.", CodeLine::Detail},
              {"    carve to one, and push it",
               "Carved from {before} to {cell}. The stack is {n} deep."},
              {"  otherwise"},
              {"    pop the top cell", "Nothing is new round {before}, so it backs up to {cell}."},
          },
      .run = carve,
  };
}

}  // namespace clew::backtracker
