// Squares, of which some are bridges. A bridge leads only along its own line, and the two cells on
// either side of it are joined by a tunnel beneath. So any generator weaves, by carving tunnels as
// it would any other passage.

#include "base/random.hpp"
#include "space/shapes/listed.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

class Weave final : public ListedTiling {
 public:
  explicit Weave(const Grid& grid) : ListedTiling(grid) {}

  /// Tunnels might go two cells at every move.
  std::uint32_t distance(Place from, Place to) const override {
    return (apart(from.x, to.x) + 1) / 2 + (apart(from.y, to.y) + 1) / 2;
  }

  Point extent() const override { return {1.0 * size().width, 1.0 * size().height}; }
  Point centreOf(Place place) const override { return centreOfSquare(place); }
  Segment segmentOf(Place place, Port port) const override { return sideOfSquare(place, port); }
  Spot spotUnder(Point point) const override { return squareUnder(point); }

 private:
  /// The sides of a cell that a tunnel passes under. Bridges keep to one colour of a chessboard, so
  /// that none is beside another, and off the border, which joins all the rest.
  PortSet tunnelsUnder(Place place) const {
    const auto [x, y] = place;
    if ((x + y) % 2 == 1 || x == 0 || y == 0 || x + 1 == size().width || y + 1 == size().height)
      return {};
    const std::uint64_t bits = scramble(grid().key + (std::uint64_t{y} << 32 | x));
    const unsigned sides = PortSet{kNorth, kSouth}.bits() << 2 * (bits % 2);
    // With no branch, since none could be foreseen.
    return PortSet::fromBits(sides * static_cast<unsigned>((bits >> 1) % 100 < grid().weave));
  }

  /// A cell may be a bridge, or else may lead under those beside it, but never both.
  void findPatterns(std::uint32_t y, std::span<std::uint8_t> row) override {
    for (std::uint32_t x = 1; x + 1 < row.size(); ++x) {
      if ((x + y) % 2 == 0) {
        row[x] = static_cast<std::uint8_t>(128 + tunnelsUnder({x, y}).bits());
        continue;
      }
      const PortSet ahead = (tunnelsUnder({x, y - 1}) & PortSet{kNorth}) |
                            (tunnelsUnder({x + 1, y}) & PortSet{kEast}) |
                            (tunnelsUnder({x, y + 1}) & PortSet{kSouth}) |
                            (tunnelsUnder({x - 1, y}) & PortSet{kWest});
      row[x] = static_cast<std::uint8_t>(1 + ahead.bits());
    }
  }

  Neighbours neighboursOf(Place place) const override {
    Neighbours neighbours;
    for (const Port port : kOrthogonal - tunnelsUnder(place)) {
      const std::optional<Place> next = stepped(place, port);
      neighbours[indexOf(port)] =
          next && tunnelsUnder(*next).has(port) ? stepped(place, port, 2) : next;
    }
    return neighbours;
  }
};

}  // namespace

std::shared_ptr<Tiling> makeWeave(const Grid& grid) { return std::make_shared<Weave>(grid); }

}  // namespace clew
