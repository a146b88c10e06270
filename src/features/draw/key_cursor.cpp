#include "features/draw/key_cursor.hpp"

namespace clew {

void KeyCursor::move(const Grid& grid, Dir way) {
  auto [x, y] = grid.placeOf(cell_);
  const std::uint32_t length = grid.rowLength(y);
  const bool polar = grid.shape() == Shape::Polar;
  x += static_cast<std::uint32_t>(columnStep(way));
  y += static_cast<std::uint32_t>(polar ? -rowStep(way) : rowStep(way));
  if (polar && y < grid.rowCount()) x = (x + length) % length * grid.rowLength(y) / length;
  if (grid.holds({x, y})) cell_ = grid.cellAt({x, y});
  if (!grid.outlineOf(cell_).has(side_)) turn(grid);
}

void KeyCursor::turn(const Grid& grid) {
  do {
    side_ = turned(side_, 1);
  } while (!grid.outlineOf(cell_).has(side_));
}

Point KeyCursor::target(const Drawing& drawing, const Pen& pen) const {
  const Point centre = centreOf(drawing.grid(), cell_);
  if (!pen.worksOnSides(drawing) || pen.mode == Pen::Fill) return centre;
  return centre + (segmentOf(drawing.grid(), cell_, side_).middle() - centre) * 0.9;
}

Point KeyCursor::tip(const Drawing& drawing, const Pen& pen) const {
  const Point centre = centreOf(drawing.grid(), cell_);
  if (!pen.worksOnSides(drawing) || pen.tool != Pen::Wall || pen.mode == Pen::Fill) return centre;
  return centre + (segmentOf(drawing.grid(), cell_, side_).from - centre) * 0.9;
}

}  // namespace clew
