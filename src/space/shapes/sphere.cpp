// A sphere, as two discs of rings whose rims are joined. They lie side by side, like the two
// hemispheres of an old map. Sides are straight here, so each cell is a polygon.

#include <algorithm>
#include <bit>

#include "space/geometry.hpp"
#include "space/shapes/listed.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

class Sphere final : public ListedTiling {
 public:
  explicit Sphere(const Grid& grid) : ListedTiling(grid), disc_(Shape::Polar, grid.size) {
    UnevenRows& rows = tablesToFill().rows.emplace();
    for (std::uint32_t row = 0; row < grid.rowCount(); ++row) rows.add(grid.rowLength(row));
  }

  PortSet outlineOf(Place place) const override {
    PortSet sides;
    for (const Port side : disc_.outlineOf(inDisc(place))) sides.add(portOf(place, side));
    return sides;
  }
  std::uint32_t distance(Place from, Place to) const override {
    if (layerOf(from) == layerOf(to)) return disc_.distance(withinLayer(from), withinLayer(to));
    const std::uint32_t toRims = 2 * (size().height - 1) - withinLayer(from).y - withinLayer(to).y;
    return 1 + std::max(toRims, disc_.distance(withinLayer(from), withinLayer(mirrored(to))));
  }

  Point extent() const override { return boxOf(1).end() + boxOf(0).origin; }
  Box boxOf(std::uint32_t layer) const override {
    const Point disc = extentOf(disc_);
    return {{kRoomForMarks + layer * (disc.x + 1), kRoomForMarks}, disc};
  }
  /// A straight side lies inside its arc, and the centre moves in with it.
  Point centreOf(Place place) const override {
    Point sum{};
    for (const Port side : {kEast, kWest})
      sum = sum + clew::segmentOf(disc_, inDisc(place), side).middle();
    return boxOf(layerOf(place)).origin + (withinLayer(place).y == 0 ? extentOf(disc_) : sum) * 0.5;
  }
  Segment segmentOf(Place place, Port port) const override {
    const Port side = isOnRim(place) && port == portOf(place, kNorth) ? kNorth : port;
    const Segment arc = clew::segmentOf(disc_, inDisc(place), side);
    const Point origin = boxOf(layerOf(place)).origin;
    return {origin + arc.from, origin + arc.to};
  }
  Spot spotUnder(Point point) const override {
    const std::uint32_t layer = layerNear(point);
    const Point at = point - boxOf(layer).origin;
    const auto [x, y] = disc_.placeOf(cellNear(disc_, at));
    return {static_cast<int>(x), static_cast<int>(y + layer * size().height),
            cellUnder(disc_, at) != kNoCell};
  }

 private:
  Cell inDisc(Place place) const { return disc_.cellAt(withinLayer(place)); }
  bool isOnRim(Place place) const { return withinLayer(place).y + 1 == size().height; }
  Place mirrored(Place place) const {
    return {grid().rowLength(place.y) - 1 - place.x, (place.y + size().height) % grid().rowCount()};
  }
  /// The first half owns the equator, by a port that its cells have no other use for.
  Port portOf(Place place, Port side) const {
    if (side != kNorth || !isOnRim(place) || layerOf(place) == 1) return side;
    return (PortSet{kSouthEast, kSouthWest} - disc_.ports(inDisc(place))).first();
  }

  /// Beside a ring of another length, each cell is a different way from its neighbours.
  void findPatterns(std::uint32_t y, std::span<std::uint8_t> row) override {
    if (grid().rowLength(y - 1) == grid().rowLength(y + 1))
      std::ranges::fill(row, static_cast<std::uint8_t>(std::bit_width(row.size())));
  }

  Neighbours neighboursOf(Place place) const override {
    Neighbours neighbours;
    for (const Port port : disc_.ports(inDisc(place))) {
      const auto [x, y] = disc_.placeOf(disc_.neighbour(inDisc(place), port));
      neighbours[indexOf(port)] = {x, y + layerOf(place) * size().height};
    }
    if (isOnRim(place)) neighbours[indexOf(portOf(place, kNorth))] = mirrored(place);
    return neighbours;
  }
  PortSet ownedAt(Place place) const override {
    return withinLayer(place).y == 0 ? PortSet() : ListedTiling::ownedAt(place);
  }

  Space disc_;
};

}  // namespace

std::shared_ptr<Tiling> makeSphere(const Grid& grid) { return std::make_shared<Sphere>(grid); }

}  // namespace clew
