// Recursive division, with an explicit stack: it walls an open field into ever smaller chambers.

#include "algorithms/api/run.hpp"
#include "algorithms/generate/carving.hpp"
#include "algorithms/generate/chambers.hpp"

namespace clew::division {
namespace {

constexpr CodeLine kPseudocode[]{
    {"start with one open chamber", "Starts with one open chamber."},
    {"while a chamber can be split"},
    {"  pick a place on its longer side",
     "Takes the next chamber, and chooses to cut it at {cell}.", CodeLine::Detail},
    {"  wall it across, but for one gap", "Builds the wall on past {cell}. Chambers waiting: {n}.",
     CellRule::DividingWall},
    {"  put both parts on the stack",
     "That wall is done, so its two sides will be split in their turn.", CodeLine::Detail},
};
using Line = LineOf<kPseudocode>;

Steps carve(Run& run) {
  Maze& maze = run.maze();
  Random& random = run.random();
  const U32 rowLength = run.space().size().width;
  Chambers chambers(run);

  co_await removeAllWalls(maze);
  chambers.push({0, rowLength, run.space().rowCount()});
  co_await run.step(Line("start with one open chamber"), kNoCell);

  while (!chambers.empty()) {
    const auto [first, width, height] = chambers.pop();
    run.showBand(first, first + (height - 1) * rowLength + width - 1);
    const bool upright = width + static_cast<U32>(random.coin()) > height;
    const U32 cut = 1 + random.below(std::max(width, height) - 1);
    const U32 length = std::min(width, height);
    const U32 gap = random.below(length);
    const Cell beyond = first + cut * (upright ? 1 : rowLength);
    run.at(Line("pick a place on its longer side"), beyond);

    for (DividingWall wall(maze, beyond, upright, length, gap); !wall.isWhole();)
      co_await run.step(Line("wall it across"), wall.extend());
    run.at(Line("put both parts on the stack"), kNoCell);
    chambers.push({beyond, upright ? width - cut : width, upright ? height : height - cut});
    chambers.push({first, upright ? cut : width, upright ? height : cut});
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "division",
      .name = "Division",
      .family = "Adding walls",
      .summary = "Splits chambers with straight walls, each with one gap.",
      .cost = "Time n. It keeps a short stack of chambers.",
      .rival = "blobby-division",
      .guarantee = Guarantee::Perfect,
      .needs = kWalledSquares,
      .needsWholeGrid = true,
      .key = {{"band", "The chamber"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::division
