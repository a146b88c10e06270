#pragma once

#include <cstdlib>

#include "space/compass.hpp"
#include "space/tiling.hpp"

namespace clew {

/// A rectangular array in which each cell touches some of the eight around it. So a byte for each
/// cell and one set of links describe it all.
class Lattice : public Tiling {
 public:
  bool prepareSome() override;
  std::optional<Port> outward(Place place, PortSet ports) const override;
  Point centreOf(Place place) const override { return centreAt(spotOf(place)); }
  Segment segmentOf(Place place, Port port) const override;

 protected:
  /// `side` is the length of a cell's side, and `used` all the ports that any cell has.
  Lattice(Shape shape, Size size, double side, PortSet used);

  virtual Point centreAt(Spot spot) const = 0;

  static Spot spotOf(Place place) { return {static_cast<int>(place.x), static_cast<int>(place.y)}; }
  Point columnsAndRows() const { return {1.0 * size().width, 1.0 * size().height}; }
  /// How much a function of column and row grows from one place to another.
  template <typename Coordinate>
  static int change(Place from, Place to, Coordinate coordinate) {
    const Spot a = spotOf(from);
    const Spot b = spotOf(to);
    return coordinate(b.x, b.y) - coordinate(a.x, a.y);
  }
  static int across(Place from, Place to) { return spotOf(to).x - spotOf(from).x; }
  static int down(Place from, Place to) { return spotOf(to).y - spotOf(from).y; }
  static std::uint64_t squared(std::int64_t gap) { return static_cast<std::uint64_t>(gap * gap); }

 private:
  PortSet portsAt(Place place) const;

  double side_;
  std::uint32_t rowsFilled_ = 0;
};

}  // namespace clew
