// Squares, with walls between them or as tiles of floor and rock.

#include "space/shapes/lattice.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

class Squares final : public Lattice {
 public:
  Squares(Shape shape, Size size) : Lattice(shape, size, 1, kOrthogonal) {}

  PortSet outlineOf(Place /*place*/) const override { return kOrthogonal; }
  std::uint32_t distance(Place from, Place to) const override {
    return static_cast<std::uint32_t>(std::abs(across(from, to)) + std::abs(down(from, to)));
  }
  std::uint64_t fourTimesSquaredDistance(Place from, Place to) const override {
    return 4 * (squared(across(from, to)) + squared(down(from, to)));
  }

  Point extent() const override { return columnsAndRows(); }
  Spot spotUnder(Point point) const override { return {floorOf(point.x), floorOf(point.y)}; }

 private:
  Point centreAt(Spot spot) const override { return {spot.x + 0.5, spot.y + 0.5}; }
};

}  // namespace

std::shared_ptr<Tiling> makeSquares(Size size) {
  return std::make_shared<Squares>(Shape::Square, size);
}

std::shared_ptr<Tiling> makeTiles(Size size) {
  return std::make_shared<Squares>(Shape::Tile, size);
}

}  // namespace clew
