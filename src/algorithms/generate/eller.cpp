// Eller's algorithm (1982): it remembers only which cells of one row are already connected.

#include "algorithms/api/run.hpp"
#include "algorithms/generate/row_sets.hpp"
#include "space/compass.hpp"

namespace clew::eller {
namespace {

constexpr CodeLine kPseudocode[]{
    {"for each row"},
    {"  for each pair in different sets",
     "Leaves the wall west of {cell} standing. Sets in the row: {n}.", CellRule::Fixed},
    {"    maybe join them; always in the last",
     "Joins {cell} to the set on its west. Sets in the row: {n}.", CellRule::Fixed},
    {"  for each cell", "Does not carve down from {cell}, as its set has another way.",
     CellRule::Fixed},
    {"    maybe carve down; once a set at least",
     "Carves down from {cell}, so its set lives on in the next row.", CellRule::Fixed},
    {"  the cells below inherit those sets", "Moves down to the row that starts at {cell}.",
     CodeLine::Detail},
};
using Line = LineOf<kPseudocode>;

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const auto [width, height] = run.space().size();
  Random& random = run.random();
  auto& sets = run.keep<RowSets>(run, "sets in the row");
  co_await run.prepare();

  for (Cell y = 0, row = 0; y < height; ++y, row += width) {
    const bool lastRow = y + 1 == height;
    run.showRow(y);
    for (U32 x = 0; x < width; ++x) {
      maze.open(row + x);
      const bool apart = sets.isApartFromWest(x);
      const bool join = lastRow ? apart : random.coinIf(apart);
      if (join) {
        maze.carve(row + x, kWest);
        sets.joinWest(x);
      }
      co_await run.step(join ? Line("maybe join them") : Line("for each pair in different sets"),
                        row + x);
    }
    if (lastRow) break;

    for (U32 x = 0; x < width; ++x) {
      const bool descend = random.coinUnless(sets.isAlone(x));
      if (descend) {
        maze.carve(row + x, kSouth);
      } else {
        sets.leave(x);
      }
      co_await run.step(descend ? Line("maybe carve down") : Line("for each cell"), row + x);
    }

    run.at(Line("the cells below inherit those"), row + width);
    sets.moveDown();
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "eller",
      .name = "Eller",
      .family = "Row by row",
      .summary = "Keeps only one row in mind, and could go on for ever.",
      .cost = "Time n. It keeps one row.",
      .rival = "sidewinder",
      .guarantee = Guarantee::Perfect,
      .needs = kWalledSquares,
      .needsWholeGrid = true,
      .key = {{"sets", "Sets, a colour each"}, {"band", "The row"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::eller
