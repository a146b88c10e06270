// The `polar` shape: one cell in the centre, six around it, then rings that double their cells
// whenever those grow too wide.
//
// Ports are named as seen from the top of the circle: north is outward and east is clockwise. Where
// a ring splits, a cell leads north-west and north-east to its two children. The centre's six ports
// are simply numbered, clockwise.

#include <algorithm>
#include <numbers>

#include "space/compass.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

constexpr std::uint32_t kFirstRingLength = 6;
constexpr PortSet kPortsOfCentre = PortSet::fromBits((1U << kFirstRingLength) - 1);

class Rings final : public Tiling {
 public:
  explicit Rings(Size size);

  bool prepareSome() override;
  PortSet outlineOf(Place place) const override {
    if (place.y == 0) return kPortsOfCentre;
    return portsAt(place) | (isOutermost(place.y) ? PortSet{kNorth} : PortSet());
  }
  std::optional<Port> outward(Place place, PortSet /*ports*/) const override {
    return isOutermost(place.y) ? std::optional(kNorth) : std::nullopt;
  }
  std::uint32_t distance(Place from, Place to) const override;

  Point extent() const override { return Point{1, 1} * (2.0 * count() - 1); }
  Point centreOf(Place place) const override {
    return pointAt(place.y, place.x + 0.5, length(place.y));
  }
  Segment segmentOf(Place place, Port port) const override;
  Spot spotUnder(Point point) const override;

 private:
  std::uint32_t count() const { return size().height; }
  bool isOutermost(std::uint32_t ring) const { return ring + 1 == count(); }
  Cell start(std::uint32_t ring) const { return rows_->start(ring); }
  std::uint32_t length(std::uint32_t ring) const { return rows_->length(ring); }
  /// Unless a ring borders one of another length, the cells between its ends are all of one kind.
  /// That leaves some 45,000 kinds in the largest space.
  static bool isRegular(std::uint32_t ring) {
    return ring > 1 && lengthOfRing(ring - 1) == lengthOfRing(ring + 1);
  }

  PortSet portsAt(Place place) const;
  Side beyond(Place place, Port port) const;
  void fillLinks(std::uint32_t ring);
  /// The point so many cells round a ring of some length.
  Point pointAt(double radius, double cells, std::uint32_t ringLength) const {
    const double angle = 2 * std::numbers::pi * cells / ringLength;
    return extent() * 0.5 + Point{std::sin(angle), -std::cos(angle)} * radius;
  }

  UnevenRows* rows_ = &tablesToFill().rows.emplace();
  /// The rings that the next one splits, and the centre.
  std::vector<std::uint32_t> splitRings_;
  std::uint32_t ringsFilled_ = 0;
};

Rings::Rings(Size size) : Tiling({Shape::Polar, size}) {
  std::size_t kinds = 0;
  for (std::uint32_t ring = 0; ring < count(); ++ring) {
    rows_->add(lengthOfRing(ring));
    if (lengthOfRing(ring + 1) > lengthOfRing(ring)) splitRings_.push_back(ring);
    kinds += isRegular(ring) ? 3 : length(ring);
  }
  PortTables& tables = tablesToFill();
  tables.edgeBits = 2;
  tables.links.reserve(kinds);
  tables.kinds = std::make_unique_for_overwrite<std::uint16_t[]>(cellCount());
}

bool Rings::prepareSome() {
  std::uint32_t& ring = ringsFilled_;
  for (std::uint32_t cells = 0; ring < count() && cells < kCellsPerSlice; cells += length(ring++)) {
    fillRepeatingRow(start(ring), length(ring),
                     [&](std::uint32_t x) { return portsAt({x, ring}); });
    fillLinks(ring);
  }
  return ring == count();
}

void Rings::fillLinks(std::uint32_t ring) {
  PortTables& tables = tablesToFill();
  std::uint16_t* kinds = &tables.kinds[start(ring)];
  const std::uint32_t last = length(ring) - 1;
  for (std::uint32_t x = 0; x <= last; ++x) {
    kinds[x] = static_cast<std::uint16_t>(tables.links.size());
    Links& links = tables.links.emplace_back();
    // The centre, whose ports are arbitrary, leaves its edges to its neighbours.
    if (ring > 0) links.owned = {kEast, kSouthEast, kSouth, kSouthWest};
    for (const Port port : portsAt({x, ring})) {
      const auto [cell, back] = beyond({x, ring}, port);
      links.offsets[indexOf(port)] = cell - (start(ring) + x);
      links.backs[indexOf(port)] = back;
    }
    if (x != 1 || !isRegular(ring)) continue;
    std::fill(kinds + 2, kinds + last, kinds[1]);
    x = last - 1;
  }
}

PortSet Rings::portsAt(Place place) const {
  const std::uint32_t ring = place.y;
  if (ring == 0) return isOutermost(ring) ? PortSet() : kPortsOfCentre;
  PortSet ports{kEast, kWest};
  if (ring == 1 || length(ring) == length(ring - 1)) {
    ports.add(kSouth);
  } else {
    ports.add(place.x % 2 == 0 ? kSouthEast : kSouthWest);
  }
  if (isOutermost(ring)) return ports;
  return ports |
         (length(ring + 1) == length(ring) ? PortSet{kNorth} : PortSet{kNorthWest, kNorthEast});
}

Side Rings::beyond(Place place, Port port) const {
  const auto [x, ring] = place;
  if (ring == 0) return {1 + indexOf(port), kSouth};
  if (ring == 1 && port == kSouth) return {0, static_cast<Port>(x)};
  const auto at = [&](std::uint32_t otherRing, std::uint32_t otherX) {
    return Side{start(otherRing) + otherX % length(otherRing), opposite(port)};
  };
  if (port == kEast) return at(ring, x + 1);
  if (port == kWest) return at(ring, x + length(ring) - 1);
  if (port == kNorth) return at(ring + 1, x);
  if (port == kNorthWest) return at(ring + 1, 2 * x);
  if (port == kNorthEast) return at(ring + 1, 2 * x + 1);
  return at(ring - 1, port == kSouth ? x : x / 2);
}

std::uint32_t Rings::distance(Place from, Place to) const {
  // The best way goes in to some ring, round it, and out again. Going further in pays only by
  // reaching a ring with fewer cells.
  const auto by = [&](std::uint32_t ring) {
    const std::uint32_t cells = length(ring);
    const std::uint32_t fromX = from.x / (length(from.y) / cells);
    const std::uint32_t toX = to.x / (length(to.y) / cells);
    const std::uint32_t apart = std::max(fromX, toX) - std::min(fromX, toX);
    return from.y + to.y - 2 * ring + std::min(apart, cells - apart);
  };
  const std::uint32_t inner = std::min(from.y, to.y);
  std::uint32_t best = by(inner);
  for (const std::uint32_t ring : splitRings_) {
    if (ring < inner) best = std::min(best, by(ring));
  }
  return best;
}

Segment Rings::segmentOf(Place place, Port port) const {
  const std::uint32_t cells = lengthOfRing(std::max(place.y, 1U));
  const double x = place.y == 0 ? indexOf(port) : place.x;
  const auto outer = [&](double part) { return pointAt(place.y + 0.5, x + part, cells); };
  const auto inner = [&](double part) { return pointAt(place.y - 0.5, x + part, cells); };
  if (place.y == 0 || port == kNorth) return {outer(0), outer(1), true};
  if (port == kNorthWest) return {outer(0), outer(0.5), true};
  if (port == kNorthEast) return {outer(0.5), outer(1), true};
  if (port == kEast) return {outer(1), inner(1)};
  if (port == kWest) return {inner(0), outer(0)};
  return {inner(1), inner(0), true};
}

Embedding::Spot Rings::spotUnder(Point point) const {
  const Point offset = point - extent() * 0.5;
  const int ring = floorOf(lengthOf(offset) + 0.5);
  const auto cells =
      static_cast<int>(length(std::min(static_cast<std::uint32_t>(ring), count() - 1)));
  return {std::min(floorOf(turnOf(offset) * cells), cells - 1), ring};
}

}  // namespace

std::shared_ptr<Tiling> makeRings(Size size) { return std::make_shared<Rings>(size); }

std::uint32_t lengthOfRing(std::uint32_t ring) {
  if (ring == 0) return 1;
  // Cells split on growing 1.8 times as wide as they are deep: 2 pi ring / length > 1.8, which is
  // very nearly 7 ring > 2 length.
  std::uint32_t length = kFirstRingLength;
  while (7 * std::uint64_t{ring} > 2 * std::uint64_t{length}) length *= 2;
  return length;
}

std::uint64_t cellsInRings(std::uint32_t count) {
  std::uint64_t cells = 0;
  for (std::uint32_t ring = 0; ring < count && cells <= kMaxCells; ++ring)
    cells += lengthOfRing(ring);
  return cells;
}

}  // namespace clew
