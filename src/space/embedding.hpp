#pragma once

#include <algorithm>
#include <cmath>

#include "space/cell.hpp"
#include "space/point.hpp"
#include "space/port.hpp"

namespace clew {

/// Where a space's cells lie, for drawing and pointing. Neighbouring centres are about one unit
/// apart. This is floating point, so no algorithm may decide anything by it.
class Embedding {
 public:
  /// A column and row that may lie outside the space.
  struct Spot {
    int x;
    int y;
    /// False if it is only the nearest cell to a point that is in none.
    bool isInside = true;
  };

  Embedding() = default;
  Embedding(const Embedding&) = delete;
  Embedding& operator=(const Embedding&) = delete;
  virtual ~Embedding() = default;

  virtual Point extent() const = 0;
  /// Where one of the grid's layers lies.
  virtual Box boxOf(std::uint32_t /*layer*/) const { return {{0, 0}, extent()}; }
  virtual Point centreOf(Place place) const = 0;
  /// A side of a cell's polygon. For stairs, which are no side, both ends are the cell's centre.
  virtual Segment segmentOf(Place place, Port port) const = 0;
  virtual Spot spotUnder(Point point) const = 0;

 protected:
  static int floorOf(double value) {
    return static_cast<int>(std::floor(std::clamp(value, -1e9, 1e9)));
  }
};

}  // namespace clew
