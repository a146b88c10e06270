// A space's embedding, by cell.
#pragma once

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
/// The cell under a point, or kNoCell.
Cell cellUnder(const Space& space, Point point);
/// The cell under a point, or one on the border near it.
Cell cellNear(const Space& space, Point point);

}  // namespace clew
