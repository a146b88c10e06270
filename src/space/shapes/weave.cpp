// Squares, of which some are bridges. A bridge leads only along its own line, and the two cells on
// either side of it are joined by a tunnel beneath. So any generator weaves, by carving tunnels as
// it would any other passage.

#include <utility>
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

  std::vector<PortSet> tunnelsInRow(std::uint32_t y) const {
    std::vector<PortSet> tunnels(size().width);
    for (std::uint32_t x = y % 2; x < tunnels.size(); x += 2) tunnels[x] = tunnelsUnder({x, y});
    return tunnels;
  }

  /// A cell may be a bridge, or else may lead under those beside it, but never both.
  void findPatterns(std::uint32_t y, std::span<std::uint8_t> row) override {
    auto& [above, here, below] = tunnels_;
    if (y == 1) tunnels_ = {{{}, tunnelsInRow(0), tunnelsInRow(1)}};
    above = std::exchange(here, std::exchange(below, tunnelsInRow(y + 1)));
    for (std::uint32_t x = 1; x + 1 < row.size(); ++x) {
      const PortSet ahead = (above[x] & PortSet{kNorth}) | (here[x + 1] & PortSet{kEast}) |
                            (below[x] & PortSet{kSouth}) | (here[x - 1] & PortSet{kWest});
      row[x] = static_cast<std::uint8_t>(1 + ahead.bits() + 2 * here[x].bits());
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

  /// Of the last row whose patterns were found, and of those above and below it.
  std::array<std::vector<PortSet>, 3> tunnels_;
};

}  // namespace

std::shared_ptr<Tiling> makeWeave(const Grid& grid) { return std::make_shared<Weave>(grid); }

}  // namespace clew
