// Sidewinder: each row is cut into runs, and each run gets one way up.

#include "clew/algorithm/run.hpp"

namespace clew {
namespace {

enum Line : std::uint8_t { EachCell, Add, Extend, Close };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const auto [width, height] = run.grid().size();
  List& stretch = run.keepRoute("run");

  for (Cell y = 0, cell = 0; y < height; ++y) {
    run.showRow(y);
    for (Cell x = 0; x < width; ++x, ++cell) {
      maze.open(cell);
      const bool canGoEast = x + 1 < width;
      if (y > 0) run.extendRoute(cell);
      run.line(Add, cell);
      if (canGoEast && (y == 0 || run.random().coin())) {
        maze.carve(cell, Dir::E);
        co_await run.step(Extend, cell);
      } else if (y > 0) {
        const Cell door = stretch[run.random().below(stretch.size())];
        maze.carve(door, Dir::N);
        while (!stretch.empty()) maze.unmark(stretch.popBack());
        co_await run.step(Close, door);
      }
    }
  }
}

}  // namespace

Algorithm sidewinder() {
  return {
      .id = "sidewinder",
      .name = "Sidewinder",
      .family = "Row by row",
      .summary = "Runs east, with one way up from each run. The top row is open.",
      .guarantee = Guarantee::Perfect,
      .shapes = {Shape::Square},
      .key = {{"active", "The run"}, {"band", "The row"}},
      .pseudocode =
          {
              "for each cell, row by row",
              "  add it to the run",
              "  on heads, carve east",
              "  on tails, carve north from the run",
          },
      .run = carve,
  };
}

}  // namespace clew
