// Sidewinder: each row is cut into runs, and each run gets one way up.

#include "algorithms/api/run.hpp"
#include "space/compass.hpp"

namespace clew::sidewinder {
namespace {

constexpr CodeLine kPseudocode[]{
    {"for each cell, row by row"},
    {"  add it to the run", "Comes to {cell}.", CodeLine::Detail},
    {"  on heads, carve east", "Carves east from {cell}, so the run goes on.",
     CellRule::SidewinderRun},
    {"  on tails, carve north from the run",
     "The run ends at {before}. Its way north is from {cell}.", CellRule::SidewinderRun},
};
using Line = LineOf<kPseudocode>;

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const auto [width, height] = run.space().size();
  auto& length = run.keep<Counter>("run");

  for (Cell y = 0, cell = 0; y < height; ++y) {
    run.showRow(y);
    for (Cell x = 0; x < width; ++x, ++cell) {
      maze.set(cell, maze.at(cell).opened().withMark(y > 0 ? Mark::Active : Mark::None));
      length.add(y > 0 ? 1 : 0);
      run.at(Line("add it to the run"), cell);
      if (x + 1 < width && (y == 0 || run.random().coin())) {
        maze.carve(cell, kEast);
        co_await run.step(Line("on heads"), cell);
      } else if (y > 0) {
        const Cell first = cell + 1 - static_cast<U32>(length.value());
        const Cell door = first + run.random().below(cell + 1 - first);
        maze.carve(door, kNorth);
        maze.unmarkRun(first, cell);
        length.set(0);
        co_await run.step(Line("on tails"), door);
      }
    }
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "sidewinder",
      .name = "Sidewinder",
      .family = "Row by row",
      .summary = "Runs east, with one way up from each run. The top row is open.",
      .cost = "Time n. It keeps one run.",
      .rival = "binary-tree",
      .guarantee = Guarantee::Perfect,
      .needs = kWalledSquares,
      .needsWholeGrid = true,
      .key = {{"active", "The run"}, {"band", "The row"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::sidewinder
