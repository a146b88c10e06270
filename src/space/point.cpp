#include "space/point.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clew {

Point Segment::nearestTo(Point point) const {
  const Point along = to - from;
  if (along == Point{}) return from;
  return from + along * std::clamp(dotOf(point - from, along) / dotOf(along, along), 0.0, 1.0);
}

double lengthOf(Point vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }

double turnOf(Point direction) {
  const double turn = std::atan2(direction.x, -direction.y) / (2 * std::numbers::pi);
  return turn < 0 ? turn + 1 : turn;
}

}  // namespace clew
