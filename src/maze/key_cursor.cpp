#include "maze/key_cursor.hpp"

#include "space/compass.hpp"
#include "space/geometry.hpp"

namespace clew {

void KeyCursor::move(const Space& space, Port way) {
  if (space.has(Capability::Graph))
    return moveAlongEdge(space, {1.0 * columnStep(way), 1.0 * rowStep(way)});
  auto [x, y] = space.placeOf(cell_);
  const std::uint32_t length = space.rowLength(y);
  const bool polar = space.has(Capability::Rings);
  x += static_cast<std::uint32_t>(columnStep(way));
  y += static_cast<std::uint32_t>(polar ? -rowStep(way) : rowStep(way));
  if (polar && y < space.rowCount()) x = (x + length) % length * space.rowLength(y) / length;
  if (space.holds({x, y})) cell_ = space.cellAt({x, y});
  if (!space.outlineOf(cell_).has(side_)) turn(space);
}

void KeyCursor::moveAlongEdge(const Space& space, Point way) {
  double straightest = 0;
  const Cell from = cell_;
  for (const Port port : space.ports(from)) {
    const Point along = wayOut(space, from, port);
    if (dotOf(along, way) <= straightest * lengthOf(along)) continue;
    straightest = dotOf(along, way) / lengthOf(along);
    cell_ = space.neighbour(from, port);
    side_ = space.back(from, port);
  }
}

void KeyCursor::turn(const Space& space) {
  if (space.outlineOf(cell_).empty()) return;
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
