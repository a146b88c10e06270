#include "space/point.hpp"

#include <cmath>
#include <numbers>

namespace clew {

double lengthOf(Point vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }

double turnOf(Point direction) {
  const double turn = std::atan2(direction.x, -direction.y) / (2 * std::numbers::pi);
  return turn < 0 ? turn + 1 : turn;
}

}  // namespace clew
