// Stands in for a generator when the maze is a drawing, and lays that down row by row.

#include "algorithms/api/run.hpp"

namespace clew::drawn {
namespace {

enum Line : std::uint8_t { EachRow, Copy };

Steps lay(Run& run) {
  const Drawing& drawing = *run.drawing();
  const Grid& grid = run.grid();
  for (std::uint32_t y = 0; y < grid.rowCount(); ++y) {
    const Cell first = grid.rowStart(y);
    for (Cell cell = first; cell < first + grid.rowLength(y); ++cell, co_await run.effort(4)) {
      if (drawing.isFloor(cell)) run.maze().lay(cell, drawing.passages(cell));
    }
    run.showRow(y);
    co_await run.step(Copy, first);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "drawn",
      .name = "As drawn",
      .family = "Your own",
      .summary = "The maze that was drawn or opened, just as it is.",
      .guarantee = Guarantee::None,
      .shapes = kAllShapes,
      .key = {{"band", "The row"}},
      .pseudocode = {{"for each row"},
                     {"  copy it from the drawing", "Copies the row that starts at {cell}."}},
      .run = lay,
  };
}

}  // namespace clew::drawn
