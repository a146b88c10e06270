// Recursive division, with an explicit stack: it walls an open field into ever smaller chambers.

#include "algorithms/api/run.hpp"

namespace clew::division {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Choose, Wall, Push };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  Random& random = run.random();
  const U32 rowLength = grid.size().width;
  auto& chambers = run.keep<Stack<3>>("chambers");
  run.exhibit({"chambers", [&chambers](std::size_t most) {
                 Exhibit::Rows list{static_cast<std::size_t>(chambers.count())};
                 for (auto rest = chambers.contents(); !rest.empty() && list.rows.size() < most;
                      rest = rest.first(rest.size() - 3)) {
                   const auto top = rest.last<3>();
                   list.rows.push_back(
                       {top[0], std::to_string(top[1]) + " x " + std::to_string(top[2])});
                 }
                 return list;
               }});

  // A chamber one cell wide is a corridor: any wall across it would be all gap.
  const auto push = [&](Cell first, U32 width, U32 height) {
    chambers.pushIf(std::min(width, height) > 1, {first, width, height});
  };
  while (!maze.openSome()) co_await Run::rest();
  push(0, rowLength, grid.rowCount());
  co_await run.step(Begin, kNoCell);

  while (!chambers.empty()) {
    const auto [first, width, height] = chambers.pop();
    run.showBand(first, first + (height - 1) * rowLength + width - 1);
    const bool upright = width + static_cast<U32>(random.coin()) > height;
    const U32 cut = 1 + random.below(std::max(width, height) - 1);
    const U32 length = std::min(width, height);
    const U32 gap = random.below(length);
    const Cell beyond = first + cut * (upright ? 1 : rowLength);
    run.line(Choose, beyond);

    for (U32 i = 0; i + 1 < length; ++i) {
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

Algorithm entry() {
  return {
      .id = "division",
      .name = "Division",
      .family = "Adding walls",
      .summary = "Splits chambers with straight walls, each with one gap.",
      .guarantee = Guarantee::Perfect,
      .shapes = {Shape::Square},
      .needsWholeGrid = true,
      .key = {{"band", "The chamber"}},
      .pseudocode =
          {
              {"start with one open chamber", "Starts with one open chamber."},
              {"while a chamber can be split"},
              {"  pick a place on its longer side",
               "Takes the next chamber, and chooses to cut it at {cell}.", CodeLine::Detail},
              {"  wall it across, but for one gap",
               "Builds the wall on past {cell}. Chambers waiting: {n}."},
              {"  put both parts on the stack",
               "That wall is done, so its two sides will be split in their turn.",
               CodeLine::Detail},
          },
      .run = carve,
  };
}

}  // namespace clew::division
