// The Voronoi cells of sites that have each been moved at random from the middle of a square.
//
// A site moves so little that its cell always touches the four beside it. Where four squares meet,
// one of the two diagonal pairs touches as well. Whole numbers decide which, so it is the same
// everywhere. Sites are mirrored in the border, which makes that straight.

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "space/shapes/listed.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

class Voronoi final : public ListedTiling {
 public:
  explicit Voronoi(const Grid& grid) : ListedTiling(grid) {}

  PortSet outlineOf(Place place) const override {
    PortSet sides = kOrthogonal;
    for (const Port port : kDiagonal) sides.addIf(contact(place, port) > 0, port);
    return sides;
  }
  std::uint32_t distance(Place from, Place to) const override {
    return std::max(apart(from.x, to.x), apart(from.y, to.y));
  }

  Point extent() const override { return Point{1.0 * size().width, 1.0 * size().height} * kPitch; }
  Point centreOf(Place place) const override {
    return pointOf(siteAt(static_cast<int>(place.x), static_cast<int>(place.y)));
  }
  Segment segmentOf(Place place, Port port) const override {
    const auto beside = [&](int turn) {
      const Port next = turned(port, turn);
      return isDiagonal(port) || contact(place, next) > 0 ? next : turned(next, turn);
    };
    return {cornerOf(place, beside(-1), port), cornerOf(place, port, beside(1))};
  }
  Spot spotUnder(Point point) const override {
    const Spot square{floorOf(point.x / kPitch), floorOf(point.y / kPitch)};
    if (!boxOf(0).contains(point)) return square;
    const auto away = [&](Spot spot) { return lengthOf(pointOf(siteAt(spot.x, spot.y)) - point); };
    Spot nearest = square;
    for (const Port port : kOrthogonal | kDiagonal) {
      const Spot other{square.x + columnStep(port), square.y + rowStep(port)};
      if (away(other) < away(nearest)) nearest = other;
    }
    return nearest;
  }

 private:
  static constexpr double kPitch = 1.15;
  static constexpr std::int64_t kUnit = 1024;
  static constexpr std::int64_t kFarthestMove = 240;
  /// A side with less contact is too short for a passage, and is always a wall.
  static constexpr std::int64_t kLeastContact = kUnit * kUnit * kUnit * kUnit * 2 / 5;

  struct Site {
    std::int64_t x;
    std::int64_t y;

    Site operator-(Site other) const { return {x - other.x, y - other.y}; }
  };

  static Point pointOf(Site site) {
    return Point{static_cast<double>(site.x), static_cast<double>(site.y)} * (kPitch / kUnit);
  }

  /// The square may be one past the border.
  Site siteAt(int x, int y) const {
    const auto column =
        static_cast<std::uint32_t>(std::clamp(x, 0, static_cast<int>(size().width) - 1));
    const auto row =
        static_cast<std::uint32_t>(std::clamp(y, 0, static_cast<int>(size().height) - 1));
    const std::uint64_t bits = scramble(grid().key + (std::uint64_t{row} << 32 | column));
    const auto along = [](int square, std::uint32_t inside, std::uint32_t random) {
      const std::int64_t move = random % std::uint32_t{2 * kFarthestMove + 1} - kFarthestMove;
      return square * kUnit + kUnit / 2 + (std::cmp_equal(square, inside) ? move : -move);
    };
    return {along(x, column, static_cast<std::uint32_t>(bits)),
            along(y, row, static_cast<std::uint32_t>(bits >> 32))};
  }
  /// From a cell's own site to the next one in some direction.
  Site towards(Place place, Port port) const {
    const auto x = static_cast<int>(place.x);
    const auto y = static_cast<int>(place.y);
    return siteAt(x + columnStep(port), y + rowStep(port)) - siteAt(x, y);
  }

  /// About in proportion to the length of a diagonal side, and the same from both its cells. It is
  /// the determinant that tells whether a point is inside the circle through three others.
  static std::int64_t contactOf(Site a, Site b, Site c) {
    const auto term = [](Site far, Site one, Site other) {
      return (far.x * far.x + far.y * far.y) * (one.x * other.y - one.y * other.x);
    };
    return term(a, b, c) + term(b, c, a) + term(c, a, b);
  }

  std::int64_t contact(Place place, Port diagonal) const {
    return contactOf(towards(place, turned(diagonal, -1)), towards(place, diagonal),
                     towards(place, turned(diagonal, 1)));
  }

  std::vector<Site> sitesOfRow(std::uint32_t y) const {
    std::vector<Site> sites(size().width);
    for (std::size_t x = 0; x < sites.size(); ++x)
      sites[x] = siteAt(static_cast<int>(x), static_cast<int>(y));
    return sites;
  }

  /// For the corner to the south-east of each cell in a row: 1 if a passage may fall to the right
  /// through it, and 2 if one may rise. One diagonal's contact is minus the other's.
  std::vector<std::uint8_t> cornersBelow(std::uint32_t y) {
    if (y == 0) sites_ = sitesOfRow(0);
    const std::vector<Site> upper = std::exchange(sites_, sitesOfRow(y + 1));
    std::vector<std::uint8_t> corners(size().width);
    for (std::size_t x = 0; x + 1 < corners.size(); ++x) {
      const std::int64_t falling =
          contactOf(upper[x + 1] - upper[x], sites_[x + 1] - upper[x], sites_[x] - upper[x]);
      corners[x] = static_cast<std::uint8_t>((falling >= kLeastContact ? 1 : 0) +
                                             (-falling >= kLeastContact ? 2 : 0));
    }
    return corners;
  }

  void findPatterns(std::uint32_t y, std::span<std::uint8_t> row) override {
    if (y == 1) corners_ = cornersBelow(0);
    const std::vector<std::uint8_t> above = std::exchange(corners_, cornersBelow(y));
    for (std::uint32_t x = 1; x < row.size(); ++x) {
      const unsigned upward = (above[x - 1] & 1U) | (above[x] & 2U);
      const unsigned downward = (corners_[x - 1] & 2U) | (corners_[x] & 1U);
      row[x] = static_cast<std::uint8_t>(1 + upward + 4 * downward);
    }
  }

  /// The point that is as far from a cell's site as from those in two directions.
  Point cornerOf(Place place, Port one, Port other) const {
    const Point a = pointOf(towards(place, one));
    const Point b = pointOf(towards(place, other));
    return centreOf(place) + rightOf(a * dotOf(b, b) - b * dotOf(a, a)) * (0.5 / crossOf(a, b));
  }

  Neighbours neighboursOf(Place place) const override {
    Neighbours neighbours;
    for (const Port port : kOrthogonal | kDiagonal) {
      if (!isDiagonal(port) || contact(place, port) >= kLeastContact)
        neighbours[indexOf(port)] = stepped(place, port);
    }
    return neighbours;
  }

  /// Both are below the last row whose patterns were found.
  std::vector<Site> sites_;
  std::vector<std::uint8_t> corners_;
};

}  // namespace

std::shared_ptr<Tiling> makeVoronoi(const Grid& grid) { return std::make_shared<Voronoi>(grid); }

}  // namespace clew
