// The six faces of a cube, laid out as a cross:      0
//                                                  1 2 3 4
//                                                    5

#include <algorithm>

#include "space/shapes/listed.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

class Cube final : public ListedTiling {
 public:
  explicit Cube(const Grid& grid)
      : ListedTiling(grid), edge_(2 * static_cast<int>(grid.size.width)) {}

  PortSet outlineOf(Place place) const override {
    PortSet sides;
    for (const Direction side : kOrthogonal) sides.add(portOf(place, side));
    return sides;
  }
  /// Any move takes a centre two halves of a cell along the axes, even one that goes over an edge.
  std::uint32_t distance(Place from, Place to) const override {
    const Triple a = onCube(from);
    const Triple b = onCube(to);
    return static_cast<std::uint32_t>(std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) +
                                      std::abs(a[2] - b[2])) /
           2;
  }

  Point extent() const override { return Point{4, 3} * size().width + margin() * 2; }
  Box boxOf(std::uint32_t layer) const override {
    return {kFaces[layer].inNet * size().width + margin(), Point{1, 1} * size().width};
  }
  Point centreOf(Place place) const override { return centreOfSquare(place); }
  Segment segmentOf(Place place, Port port) const override {
    return sideOfSquare(place, isDiagonal(port) ? kSideOfSpare[indexOf(port) / 2] : port);
  }
  Spot spotUnder(Point point) const override { return squareUnder(point); }

 private:
  /// A point of the cube, in halves of a cell.
  using Triple = std::array<int, 3>;

  struct Face {
    Point inNet;
    /// Its top left corner on a unit cube, and the ways in which its x and its y grow.
    Triple corner;
    Triple across;
    Triple down;
  };
  static constexpr std::array<Face, 6> kFaces{{{{1, 0}, {0, 0, 1}, {1, 0, 0}, {0, 0, -1}},
                                               {{0, 1}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}},
                                               {{1, 1}, {0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
                                               {{2, 1}, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
                                               {{3, 1}, {1, 0, 1}, {-1, 0, 0}, {0, 1, 0}},
                                               {{1, 2}, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}}}};
  /// Along some edges both sides would own it, or neither. One of them then takes a diagonal port.
  static constexpr std::array kSideOfSpare{kEast, kNorth, kWest, kSouth};

  Point margin() const { return Point{1, 1} * std::max(kRoomForMarks, 0.17 * size().width); }

  /// A cell's centre, or the middle of one of its sides.
  Triple onCube(Place place, int right = 0, int down = 0) const {
    const Face& face = kFaces[layerOf(place)];
    const int x = 2 * static_cast<int>(place.x) + 1 + right;
    const int y = 2 * static_cast<int>(withinLayer(place).y) + 1 + down;
    Triple point{};
    for (std::size_t i = 0; i < point.size(); ++i)
      point[i] = edge_ * face.corner[i] + x * face.across[i] + y * face.down[i];
    return point;
  }

  /// The cell of another face that has the same side, and which of its sides that is.
  std::pair<Place, Direction> overEdge(Place place, Direction side) const {
    const Triple middle = onCube(place, columnStep(side), rowStep(side));
    for (std::uint32_t layer = 0;; ++layer) {
      const Face& face = kFaces.at(layer);
      int x = 0;
      int y = 0;
      for (std::size_t i = 0; i < middle.size(); ++i) {
        x += (middle[i] - edge_ * face.corner[i]) * face.across[i];
        y += (middle[i] - edge_ * face.corner[i]) * face.down[i];
      }
      const auto cellOf = [&](int halves) {
        return static_cast<std::uint32_t>(std::min(halves, edge_ - 1) / 2);
      };
      const Place other{cellOf(x), layer * size().height + cellOf(y)};
      const Direction near = x % 2 == 0 ? kWest : kNorth;
      const Direction its = x == 0 || y == 0 ? near : opposite(near);
      if (layer != layerOf(place) && onCube(other, columnStep(its), rowStep(its)) == middle)
        return {other, its};
    }
  }

  Port portOf(Place place, Direction side) const {
    if (stepped(place, side)) return side;
    const auto owns = [](Direction way) { return way == kEast || way == kSouth; };
    const auto [other, its] = overEdge(place, side);
    if (owns(side) != owns(its) || other.y < place.y) return side;
    return static_cast<Port>(2 * (std::ranges::find(kSideOfSpare, side) - kSideOfSpare.begin()) +
                             1);
  }

  Neighbours neighboursOf(Place place) const override {
    Neighbours neighbours;
    for (const Direction side : kOrthogonal) {
      const std::optional<Place> next = stepped(place, side);
      neighbours[indexOf(portOf(place, side))] = next ? *next : overEdge(place, side).first;
    }
    return neighbours;
  }

  int edge_;
};

}  // namespace

std::shared_ptr<Tiling> makeCube(const Grid& grid) { return std::make_shared<Cube>(grid); }

}  // namespace clew
