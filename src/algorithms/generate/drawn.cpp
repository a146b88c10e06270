// Stands in for a generator when the maze is a drawing or a graph, and lays that down row by row.

#include "algorithms/api/run.hpp"

namespace clew::drawn {
namespace {

constexpr CodeLine kPseudocode[]{
    {"for each row"},
    {"  copy it from the drawing", "Copies the row that starts at {cell}."},
};
using Line = LineOf<kPseudocode>;

Steps lay(Run& run) {
  const Drawing* drawing = run.drawing();
  const Space& space = run.space();
  for (std::uint32_t y = 0; y < space.rowCount(); ++y) {
    const Cell first = space.rowStart(y);
    for (Cell cell = first; cell < first + space.rowLength(y); ++cell, co_await run.effort(4)) {
      if (drawing == nullptr) run.maze().lay(cell, space.waysFrom(cell));
      if (drawing != nullptr && drawing->isFloor(cell))
        run.maze().lay(cell, drawing->passages(cell));
    }
    run.showRow(y);
    co_await run.step(Line("copy it from the drawing"), first);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "drawn",
      .name = "As drawn",
      .family = "Your own",
      .summary = "The maze that was drawn or opened, just as it is.",
      .cost = "Time n.",
      .rival = "drawn",
      .guarantee = Guarantee::None,
      .key = {{"band", "The row"}},
      .pseudocode = kPseudocode,
      .run = lay,
  };
}

}  // namespace clew::drawn
