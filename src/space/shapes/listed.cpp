#include "space/shapes/listed.hpp"

#include <algorithm>
#include <ranges>

namespace clew {

ListedTiling::ListedTiling(const Grid& grid) : Tiling(grid) {
  // A seam that turns over has a kind for each of its cells, on both its sides.
  constexpr std::uint32_t kMostKinds = 3 * Grid::kLongestMeshSide;
  PortTables& tables = tablesToFill();
  tables.edgeBits = 2;
  tables.hasOddPorts = false;
  tables.links.reserve(std::min(cellCount(), kMostKinds));
  tables.kinds = std::make_unique_for_overwrite<std::uint16_t[]>(cellCount());
}

bool ListedTiling::prepareSome() {
  constexpr std::uint32_t kCellsAtOnce = 8192;
  std::uint32_t& y = rowsFilled_;
  for (std::uint32_t cells = 0; y < grid().rowCount() && cells < kCellsAtOnce; ++y) {
    fillRow(y);
    cells += grid().rowLength(y);
  }
  return y == grid().rowCount();
}

void ListedTiling::fillRow(std::uint32_t y) {
  const std::uint32_t length = grid().rowLength(y);
  const std::uint32_t inLayer = y % size().height;
  patterns_.assign(length, 0);
  if (inLayer > 0 && inLayer + 1 < size().height) findPatterns(y, patterns_);
  patterns_.front() = patterns_.back() = 0;

  std::uint16_t* const kinds = tablesToFill().kinds.get();
  std::uint8_t* const ports = tablesToFill().ports.get();
  Cell cell = cellAt({0, y});
  const Cell first = cell;
  for (const std::uint8_t pattern : patterns_) {
    if (const Cell model = models_[pattern]; model != 0) {
      kinds[cell] = kinds[model];
      ports[cell] = ports[model];
    } else {
      fill({cell - first, y});
      if (pattern != 0) models_[pattern] = cell;
    }
    ++cell;
  }
}

Cell ListedTiling::cellAt(Place place) const {
  return (tables().rows ? tables().rows->start(place.y) : place.y * size().width) + place.x;
}

Port ListedTiling::backOf(Place place, Port port, Place next) const {
  if (!tables().rows && stepped(place, port) == next) return opposite(port);
  const Neighbours theirs = neighboursOf(next);
  return static_cast<Port>(std::ranges::find(theirs, place) - theirs.begin());
}

void ListedTiling::fill(Place place) {
  const Neighbours neighbours = neighboursOf(place);
  const Cell cell = cellAt(place);
  Links links{{}, {}, ownedAt(place)};
  PortSet ports;
  std::array<std::uint32_t, kPortCount + 1> kind{};
  kind.back() = links.owned.bits();
  for (const Port port : kOrthogonal | kDiagonal) {
    const std::optional<Place> next = neighbours[indexOf(port)];
    if (!next) continue;
    const Port back = links.backs[indexOf(port)] = backOf(place, port, *next);
    ports.add(port);
    kind[indexOf(port)] = links.offsets[indexOf(port)] = cellAt(*next) - cell;
    kind.back() = kind.back() * kPortCount + indexOf(back);
  }
  PortTables& tables = tablesToFill();
  const auto [entry, isNew] = kinds_.try_emplace(kind, tables.links.size());
  if (isNew) tables.links.push_back(links);
  tables.hasOddPorts = tables.hasOddPorts || !(ports & kDiagonal).empty();
  tables.kinds[cell] = entry->second;
  tables.ports[cell] = static_cast<std::uint8_t>(ports.bits());
}

std::optional<Port> ListedTiling::outward(Place place, PortSet ports) const {
  const Port upright = 2 * withinLayer(place).y + 1 < size().height ? kNorth : kSouth;
  for (const Port port : {upright, opposite(upright), kWest, kEast}) {
    if ((outlineOf(place) - ports).has(port) && !stepped(place, port)) return port;
  }
  return std::nullopt;
}

std::optional<Place> ListedTiling::stepped(Place place, Port port, int steps) const {
  const auto across = static_cast<std::uint32_t>(steps * columnStep(port));
  const auto down = static_cast<std::uint32_t>(steps * rowStep(port));
  if (place.x + across >= size().width || withinLayer(place).y + down >= size().height)
    return std::nullopt;
  return Place{place.x + across, place.y + down};
}

Point ListedTiling::centreOfSquare(Place place) const {
  return boxOf(layerOf(place)).origin + Point{place.x + 0.5, withinLayer(place).y + 0.5};
}

Segment ListedTiling::sideOfSquare(Place place, Direction side) const {
  const Point half{0.5 * columnStep(side), 0.5 * rowStep(side)};
  const Point middle = centreOfSquare(place) + half;
  return {middle - rightOf(half), middle + rightOf(half)};
}

std::uint32_t ListedTiling::layerNear(Point point) const {
  return std::ranges::min(std::views::iota(0U, grid().layerCount()), {}, [&](std::uint32_t layer) {
    const Box box = boxOf(layer);
    const Point away = point - box.centre();
    return std::max(std::abs(away.x) - box.size.x / 2, std::abs(away.y) - box.size.y / 2);
  });
}

Embedding::Spot ListedTiling::squareUnder(Point point) const {
  const std::uint32_t layer = layerNear(point);
  const Box box = boxOf(layer);
  const Point at = point - box.origin;
  return {floorOf(std::clamp(at.x, 0.0, box.size.x - 1)),
          floorOf(std::clamp(at.y, 0.0, box.size.y - 1) + layer * box.size.y), box.contains(point)};
}

}  // namespace clew
