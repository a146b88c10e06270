// Recursive division, with an explicit stack: it walls an open field into ever smaller chambers.

#include "clew/algorithm/run.hpp"

namespace clew {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Choose, Wall, Push };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  Random& random = run.random();
  const Word rowLength = grid.size().width;
  auto& chambers = run.keep<Stack<3>>("chambers");

  // A chamber one cell wide is a corridor: any wall across it would be all gap.
  const auto push = [&](Cell first, Word width, Word height) {
    chambers.pushIf(std::min(width, height) > 1, {first, width, height});
  };
  while (!maze.openSome()) co_await Run::rest();
  push(0, rowLength, grid.rowCount());
  co_await run.step(Begin, kNoCell);

  while (!chambers.empty()) {
    const auto [first, width, height] = chambers.pop();
    run.showBand(first, first + (height - 1) * rowLength + width - 1);
    const bool upright = width + static_cast<Word>(random.coin()) > height;
    const Word cut = 1 + random.below(std::max(width, height) - 1);
    const Word length = std::min(width, height);
    const Word gap = random.below(length);
    const Cell beyond = first + cut * (upright ? 1 : rowLength);
    run.line(Choose, beyond);

    for (Word i = 0; i + 1 < length; ++i) {
      const Cell cell = beyond + (i < gap ? i : i + 1) * (upright ? rowLength : 1);
      maze.wall(cell, upright ? Dir::W : Dir::N);
      co_await run.step(Wall, cell);
    }
    run.line(Push, kNoCell);
    push(beyond, upright ? width - cut : width, upright ? height : height - cut);
    push(first, upright ? cut : width, upright ? height : cut);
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
