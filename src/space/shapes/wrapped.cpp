// Squares whose left edge is joined to their right, and perhaps their top to their bottom.

#include <algorithm>

#include "space/shapes/listed.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

class Wrapped final : public ListedTiling {
 public:
  explicit Wrapped(const Grid& grid) : ListedTiling(grid) {}

  std::uint32_t distance(Place from, Place to) const override {
    const auto down = [&](std::uint32_t row) {
      const std::uint32_t rows = apart(from.y, row);
      return joinsRows_ ? std::min(rows, size().height - rows) : rows;
    };
    const std::uint32_t across = apart(from.x, to.x);
    return std::min(across + down(to.y), size().width - across + down(rowOverSeam(to.y)));
  }

  Point extent() const override { return boxOf(0).end() + boxOf(0).origin; }
  Box boxOf(std::uint32_t /*layer*/) const override {
    return {{kRoomForMarks, joinsRows_ ? kRoomForMarks : 0},
            {1.0 * size().width, 1.0 * size().height}};
  }
  Point centreOf(Place place) const override { return centreOfSquare(place); }
  Segment segmentOf(Place place, Port port) const override { return sideOfSquare(place, port); }
  Spot spotUnder(Point point) const override { return squareUnder(point); }

 private:
  std::uint32_t rowOverSeam(std::uint32_t row) const {
    return turnsOver_ ? size().height - 1 - row : row;
  }

  Neighbours neighboursOf(Place place) const override {
    Neighbours neighbours;
    for (const Port port : kOrthogonal) {
      std::optional<Place>& next = neighbours[indexOf(port)] = stepped(place, port);
      if (next) continue;
      if (rowStep(port) == 0) next = {size().width - 1 - place.x, rowOverSeam(place.y)};
      if (rowStep(port) != 0 && joinsRows_) next = {place.x, size().height - 1 - place.y};
    }
    return neighbours;
  }

  bool turnsOver_ = grid().shape == Shape::Mobius || grid().shape == Shape::Klein;
  bool joinsRows_ = grid().shape == Shape::Torus || grid().shape == Shape::Klein;
};

}  // namespace

std::shared_ptr<Tiling> makeWrapped(const Grid& grid) { return std::make_shared<Wrapped>(grid); }

}  // namespace clew
