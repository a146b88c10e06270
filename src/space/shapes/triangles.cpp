// Triangles that point up and down by turns. The first points up.

#include <numbers>

#include "space/shapes/lattice.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

using std::numbers::sqrt3;

class Triangles final : public Lattice {
 public:
  explicit Triangles(Size size) : Lattice(Shape::Triangle, size, sqrt3, kOrthogonal) {}

  PortSet outlineOf(Place place) const override {
    const bool pointsUp = (place.x + place.y) % 2 == 0;
    return kOrthogonal - PortSet{pointsUp ? kNorth : kSouth};
  }
  /// Each move crosses one line of the three families that rule the plane.
  std::uint32_t distance(Place from, Place to) const override {
    const int rising = change(from, to, [](int x, int y) { return (x + y) >> 1; });
    const int falling = change(from, to, [](int x, int y) { return (x - y + 1) >> 1; });
    return static_cast<std::uint32_t>(std::abs(down(from, to)) + std::abs(rising) +
                                      std::abs(falling));
  }
  std::uint64_t fourTimesSquaredDistance(Place from, Place to) const override {
    return 3 * squared(across(from, to)) +
           squared(change(from, to, [](int x, int y) { return 3 * y + (x + y + 1) % 2; }));
  }

  Point extent() const override { return (columnsAndRows() + Point{1, 0}) * info().pitch; }
  Spot spotUnder(Point point) const override {
    const Point units = point / info().pitch;
    const int y = floorOf(units.y);
    const int right =
        floorOf(units.x);  // Each strip is shared by this triangle and the one before.
    const Point within = units - Point{1.0 * right, 1.0 * y};
    const bool inRight = (right + y) % 2 == 0 ? within.x + within.y >= 1 : within.x >= within.y;
    return {inRight ? right : right - 1, y};
  }

 private:
  Point centreAt(Spot spot) const override {
    return {(spot.x + 1) * sqrt3 / 2, spot.y * 1.5 + ((spot.x + spot.y) % 2 == 0 ? 1 : 0.5)};
  }
};

}  // namespace

std::shared_ptr<Tiling> makeTriangles(Size size) { return std::make_shared<Triangles>(size); }

}  // namespace clew
