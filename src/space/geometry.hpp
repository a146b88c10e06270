// A space's embedding, by cell.
#pragma once

#include <span>
#include <vector>

#include "space/point.hpp"
#include "space/space.hpp"

namespace clew {

/// The size of the box around the whole space, whose top left corner is the origin.
inline Point extentOf(const Space& space) { return space.embedding().extent(); }
inline Point centreOf(const Space& space, Cell cell) {
  return space.embedding().centreOf(space.placeOf(cell));
}
/// One of Space::outlineOf().
inline Segment segmentOf(const Space& space, Cell cell, Port port) {
  return space.embedding().segmentOf(space.placeOf(cell), port);
}
/// The sides of a cell, in order round it.
std::vector<Segment> rimOf(const Space& space, Cell cell);
/// The ports of those sides, in the same order.
std::vector<Port> portsRound(const Space& space, Cell cell);
/// The cell that lies against a side, or kNoCell. Over a seam or a tunnel that is not the
/// neighbour.
Cell cellBeside(const Space& space, Cell cell, Port port);
/// Whether the neighbour beyond a port lies just there, and not over a seam, a tunnel or stairs.
bool isFlush(const Space& space, Cell cell, Port port);
/// From a cell's centre to where the neighbour beyond a port would lie if it were flush.
Point wayOut(const Space& space, Cell cell, Port port);
/// The line through some cells. It breaks off wherever they are not flush.
std::vector<std::vector<Point>> lineThrough(const Space& space, std::span<const Cell> cells);
/// A cell's ports that are stairs.
inline PortSet stairsOf(const Space& space, Cell cell) {
  return space.ports(cell) - space.outlineOf(cell);
}
/// The cell under a point, or kNoCell.
Cell cellUnder(const Space& space, Point point);
/// The cell under a point, or one on the border near it.
Cell cellNear(const Space& space, Point point);

}  // namespace clew
