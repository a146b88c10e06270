// Recursive division, with an explicit stack: it walls an open field into ever smaller chambers.

#include "clew/algorithm/run.hpp"
#include "clew/generate/area.hpp"

namespace clew {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Choose, Wall, Push };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  Random& random = run.random();
  List& corners = run.keep<List>("");
  Counter& waiting = run.keep<Counter>("chambers");

  // A chamber one cell wide is a corridor: any wall across it would be all gap.
  const auto push = [&](const Area& chamber) {
    if (chamber.width() == 1 || chamber.height() == 1) return;
    corners.push(grid.cellAt(chamber.last));
    corners.push(grid.cellAt(chamber.first));
    waiting.add(1);
  };
  while (!maze.openSome()) co_await Run::rest();
  push({{0, 0}, grid.placeOf(grid.cellCount() - 1)});
  co_await run.step(Begin, kNoCell);

  while (!corners.empty()) {
    const Area chamber{grid.placeOf(corners.popBack()), grid.placeOf(corners.popBack())};
    waiting.add(-1);
    chamber.show(run);
    const bool upright =
        chamber.width() == chamber.height() ? random.coin() : chamber.width() > chamber.height();
    const std::uint32_t across = upright ? chamber.width() : chamber.height();
    const std::uint32_t length = upright ? chamber.height() : chamber.width();
    const auto [near, far] = chamber.cut(upright, 1 + random.below(across - 1));
    const std::uint32_t gap = random.below(length);
    run.line(Choose, grid.cellAt(far.first));

    for (std::uint32_t i = 0; i < length; ++i) {
      if (i == gap) continue;
      const Cell cell = grid.cellAt(far.first) + i * (upright ? grid.size().width : 1);
      maze.wall(cell, upright ? Dir::W : Dir::N);
      co_await run.step(Wall, cell);
    }
    run.line(Push, kNoCell);
    push(far);
    push(near);
  }
}

}  // namespace

Algorithm division() {
  return {
      .id = "division",
      .name = "Division",
      .family = "Adding walls",
      .summary = "Splits chambers with straight walls, each with one gap.",
      .guarantee = Guarantee::Perfect,
      .shapes = {Shape::Square},
      .key = {{"band", "The chamber"}},
      .pseudocode =
          {
              "start with one open chamber",
              "while a chamber can be split",
              "  pick a place on its longer side",
              "  wall it across, but for one gap",
              "  put both parts on the stack",
          },
      .run = carve,
  };
}

}  // namespace clew
