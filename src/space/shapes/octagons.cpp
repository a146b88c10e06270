// Octagons and small squares, set out like the black and white squares of a chessboard.

#include <algorithm>
#include <numbers>

#include "space/shapes/listed.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

class Octagons final : public ListedTiling {
 public:
  explicit Octagons(const Grid& grid) : ListedTiling(grid) {}

  PortSet outlineOf(Place place) const override {
    return isOctagon(place) ? kOrthogonal | kDiagonal : kOrthogonal;
  }
  /// Only between two squares on one diagonal does it take a move more than a king would.
  std::uint32_t distance(Place from, Place to) const override {
    const std::uint32_t across = apart(from.x, to.x);
    const std::uint32_t down = apart(from.y, to.y);
    return std::max(across, down) + (across == down && across > 0 && !isOctagon(from) ? 1 : 0);
  }

  Point extent() const override {
    return centreOf({size().width - 1, size().height - 1}) + Point{kApothem, kApothem};
  }
  Point centreOf(Place place) const override {
    return {kApothem + place.x * kPitch, kApothem + place.y * kPitch};
  }
  Segment segmentOf(Place place, Port port) const override {
    const Point step{1.0 * columnStep(port), 1.0 * rowStep(port)};
    const Point normal = step * (1 / lengthOf(step));
    const Point middle = centreOf(place) + normal * (isOctagon(place) ? kApothem : kSide / 2);
    return {middle - rightOf(normal) * (kSide / 2), middle + rightOf(normal) * (kSide / 2)};
  }
  Spot spotUnder(Point point) const override {
    const Point at = (point - Point{kApothem, kApothem}) * (1 / kPitch);
    const Spot spot{floorOf(at.x + 0.5), floorOf(at.y + 0.5)};
    const Point off = at - Point{1.0 * spot.x, 1.0 * spot.y};
    const double reach = std::max(std::abs(off.x), std::abs(off.y));
    if ((spot.x + spot.y) % 2 == 0 || reach * kPitch <= kSide / 2) return spot;
    return reach == std::abs(off.x) ? Spot{spot.x + (off.x > 0 ? 1 : -1), spot.y}
                                    : Spot{spot.x, spot.y + (off.y > 0 ? 1 : -1)};
  }

 private:
  static constexpr double kSide = 0.72;
  static constexpr double kApothem = kSide * (1 + std::numbers::sqrt2) / 2;
  static constexpr double kPitch = kApothem + kSide / 2;

  static bool isOctagon(Place place) { return (place.x + place.y) % 2 == 0; }

  void findPatterns(std::uint32_t y, std::span<std::uint8_t> row) override {
    for (std::uint32_t x = 0; x < row.size(); ++x) row[x] = isOctagon({x, y}) ? 1 : 2;
  }

  Neighbours neighboursOf(Place place) const override {
    Neighbours neighbours;
    for (const Port port : outlineOf(place)) neighbours[indexOf(port)] = stepped(place, port);
    return neighbours;
  }
};

}  // namespace

std::shared_ptr<Tiling> makeOctagons(const Grid& grid) { return std::make_shared<Octagons>(grid); }

}  // namespace clew
