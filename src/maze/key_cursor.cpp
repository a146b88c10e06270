#include "maze/key_cursor.hpp"

#include "space/compass.hpp"

namespace clew {

void KeyCursor::move(const Space& space, Port way) {
  auto [x, y] = space.placeOf(cell_);
  const std::uint32_t length = space.rowLength(y);
  const bool polar = space.has(Capability::Rings);
  x += static_cast<std::uint32_t>(columnStep(way));
  y += static_cast<std::uint32_t>(polar ? -rowStep(way) : rowStep(way));
  if (polar && y < space.rowCount()) x = (x + length) % length * space.rowLength(y) / length;
  if (space.holds({x, y})) cell_ = space.cellAt({x, y});
  if (!space.outlineOf(cell_).has(side_)) turn(space);
}

void KeyCursor::turn(const Space& space) {
  do {
    side_ = turned(side_, 1);
  } while (!space.outlineOf(cell_).has(side_));
}

Point KeyCursor::target(const Drawing& drawing, const Pen& pen) const {
  const Point centre = centreOf(drawing.space(), cell_);
  if (!pen.worksOnSides(drawing) || pen.mode == Pen::Fill) return centre;
  return centre + (segmentOf(drawing.space(), cell_, side_).middle() - centre) * 0.9;
}

Point KeyCursor::tip(const Drawing& drawing, const Pen& pen) const {
  const Point centre = centreOf(drawing.space(), cell_);
  if (!pen.worksOnSides(drawing) || pen.tool != Pen::Wall || pen.mode == Pen::Fill) return centre;
  return centre + (segmentOf(drawing.space(), cell_, side_).from - centre) * 0.9;
}

}  // namespace clew
