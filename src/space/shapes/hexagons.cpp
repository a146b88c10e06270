// Hexagons with a corner at the top. The odd rows are shifted right.

#include <numbers>

#include "space/shapes/lattice.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

using std::numbers::sqrt3;

class Hexagons final : public Lattice {
 public:
  explicit Hexagons(Size size) : Lattice(Shape::Hex, size, 1 / sqrt3, kOrthogonal | kDiagonal) {}

  PortSet outlineOf(Place place) const override {
    return kOrthogonal |
           (place.y % 2 == 0 ? PortSet{kNorthWest, kSouthWest} : PortSet{kNorthEast, kSouthEast});
  }
  std::uint32_t distance(Place from, Place to) const override {
    const int dq = change(from, to, [](int x, int y) { return x - (y >> 1); });
    const int dy = down(from, to);
    return static_cast<std::uint32_t>(std::abs(dq) + std::abs(dy) + std::abs(dq + dy)) / 2;
  }
  std::uint64_t fourTimesSquaredDistance(Place from, Place to) const override {
    return squared(change(from, to, [](int x, int y) { return 2 * x + y % 2; })) +
           3 * squared(down(from, to));
  }
  /// The rows alternate, and so do the names of their slanting ports.
  Port ahead(Place place, Port heading) const override {
    if (rowStep(heading) == 0) return heading;
    const bool shiftedRight = place.y % 2 == 1;
    return turned(heading, shiftedRight == (rowStep(heading) < 0) ? 1 : -1);
  }

  Point extent() const override {
    return columnsAndRows() * info().pitch + Point{size().height > 1 ? 0.5 : 0, 0.5 / sqrt3};
  }
  Spot spotUnder(Point point) const override {
    const auto inRow = [&](int y) { return Spot{floorOf(point.x - (y % 2 == 0 ? 0.0 : 0.5)), y}; };
    const int above = floorOf((point.y - 1 / sqrt3) / (sqrt3 / 2));
    const Point a = point - centreAt(inRow(above));
    const Point b = point - centreAt(inRow(above + 1));
    return inRow(dotOf(a, a) <= dotOf(b, b) ? above : above + 1);
  }

 private:
  Point centreAt(Spot spot) const override {
    return {spot.x + (spot.y % 2 == 0 ? 0.5 : 1.0), 1 / sqrt3 + spot.y * sqrt3 / 2};
  }
};

}  // namespace

std::shared_ptr<Tiling> makeHexagons(Size size) { return std::make_shared<Hexagons>(size); }

}  // namespace clew
