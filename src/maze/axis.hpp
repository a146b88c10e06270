#pragma once

#include <cstddef>

#include "space/compass.hpp"
#include "space/geometry.hpp"

namespace clew {

inline constexpr std::size_t kAxisCount = 3;

/// Which way a passage runs: 0 along its row or ring, and 1 across it. Hexagons have two ways
/// across, of which 2 falls to the right.
inline std::size_t axisOf(const Space& space, Cell cell, Port port) {
  // All the ports of the middle of the rings lead outward.
  if (space.has(Capability::Rings) && cell == 0) return 1;
  if (space.has(Capability::Regular) && (port == kEast || port == kWest)) return 0;
  if (space.has(Capability::Rings) || space.has(Capability::Compass)) return 1;
  const Point way = wayOut(space, cell, port);
  if (!space.has(Capability::Regular)) return std::abs(way.x) > std::abs(way.y) ? 0 : 1;
  return way.x * way.y > 0.1 ? 2 : 1;
}

}  // namespace clew
