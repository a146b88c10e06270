// Floors of a flat grid, side by side. Each cell may have stairs to the one above it, by a port
// that the grid has no use for.

#include <algorithm>

#include "space/geometry.hpp"
#include "space/shapes/listed.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

class Floors final : public ListedTiling {
 public:
  explicit Floors(const Grid& grid) : ListedTiling(grid), floor_(grid.info().base, grid.size) {
    // They are set out to suit a pane that is about half as wide again as it is high.
    const Point pitch = this->pitch();
    const auto misfit = [&](std::uint32_t columns) {
      const std::uint32_t rows = (grid.floors + columns - 1) / columns;
      return std::max(columns * pitch.x, 1.5 * rows * pitch.y);
    };
    for (std::uint32_t columns = 2; columns <= grid.floors; ++columns) {
      if (misfit(columns) < misfit(columns_)) columns_ = columns;
    }
  }

  PortSet outlineOf(Place place) const override { return floor_.outlineOf(onFloor(place)); }
  std::optional<Port> outward(Place place, PortSet /*ports*/) const override {
    return floor_.outward(onFloor(place));
  }
  std::uint32_t distance(Place from, Place to) const override {
    return floor_.distance(withinLayer(from), withinLayer(to)) + apart(layerOf(from), layerOf(to));
  }

  Point extent() const override {
    return {boxOf(columns_ - 1).end().x, boxOf(grid().floors - 1).end().y};
  }
  Box boxOf(std::uint32_t layer) const override {
    const std::uint32_t row = layer / columns_;
    return {Point{1.0 * (layer % columns_), 1.0 * row} * pitch() + Point{0, kRoomForMarks},
            extentOf(floor_)};
  }
  Point centreOf(Place place) const override {
    return boxOf(layerOf(place)).origin + clew::centreOf(floor_, onFloor(place));
  }
  Segment segmentOf(Place place, Port port) const override {
    if (!outlineOf(place).has(port)) return {centreOf(place), centreOf(place)};
    const Segment side = clew::segmentOf(floor_, onFloor(place), port);
    const Point origin = boxOf(layerOf(place)).origin;
    return {origin + side.from, origin + side.to};
  }
  Spot spotUnder(Point point) const override {
    const std::uint32_t layer = layerNear(point);
    const Point at = point - boxOf(layer).origin;
    const auto [x, y] = floor_.placeOf(cellNear(floor_, at));
    return {static_cast<int>(x), static_cast<int>(y + layer * size().height),
            cellUnder(floor_, at) != kNoCell};
  }

 private:
  Point pitch() const { return extentOf(floor_) + Point{1.5, 0.5 + kRoomForMarks}; }
  Cell onFloor(Place place) const { return floor_.cellAt(withinLayer(place)); }

  /// A grid repeats every two columns and rows, and the floors between the ends are all alike.
  void findPatterns(std::uint32_t y, std::span<std::uint8_t> row) override {
    const std::uint32_t layer = layerOf({0, y});
    const std::uint32_t stairs = (layer > 0 ? 4U : 0U) + (layer + 1 < grid().floors ? 8U : 0U);
    const std::uint32_t ofRow = stairs + 2 * (withinLayer({0, y}).y % 2);
    for (std::uint32_t x = 0; x < row.size(); ++x)
      row[x] = static_cast<std::uint8_t>(1 + ofRow + x % 2);
  }

  Neighbours neighboursOf(Place place) const override {
    Neighbours neighbours;
    for (const Port port : floor_.ports(onFloor(place)))
      neighbours[indexOf(port)] = stepped(place, port);
    const Port up = (PortSet{kSouthEast, kSouthWest} - outlineOf(place)).first();
    const Port down = (PortSet{kNorthEast, kNorthWest} - outlineOf(place)).first();
    if (layerOf(place) + 1 < grid().floors)
      neighbours[indexOf(up)] = {place.x, place.y + size().height};
    if (layerOf(place) > 0) neighbours[indexOf(down)] = {place.x, place.y - size().height};
    return neighbours;
  }

  Space floor_;
  std::uint32_t columns_ = 1;
};

}  // namespace

std::shared_ptr<Tiling> makeFloors(const Grid& grid) { return std::make_shared<Floors>(grid); }

}  // namespace clew
