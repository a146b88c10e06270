#include "space/geometry.hpp"

#include <algorithm>

namespace clew {

Cell cellUnder(const Space& space, Point point) {
  const Embedding::Spot spot = space.embedding().spotUnder(point);
  const Place place{static_cast<std::uint32_t>(spot.x), static_cast<std::uint32_t>(spot.y)};
  return space.holds(place) ? space.cellAt(place) : kNoCell;
}

Cell cellNear(const Space& space, Point point) {
  const auto within = [](int value, std::uint32_t count) {
    return std::min(static_cast<std::uint32_t>(std::max(value, 0)), count - 1);
  };
  const Embedding::Spot spot = space.embedding().spotUnder(point);
  const std::uint32_t y = within(spot.y, space.rowCount());
  return space.cellAt({within(spot.x, space.rowLength(y)), y});
}

}  // namespace clew
