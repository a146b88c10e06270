#include "space/shapes/lattice.hpp"

namespace clew {

Lattice::Lattice(Shape shape, Size size, double side, PortSet used)
    : Tiling({shape, size}), side_(side) {
  tablesToFill().edgeBits = used == kOrthogonal ? 1 : 2;
  Links& links = tablesToFill().links.emplace_back();
  links.owned = {kEast, kSouthEast, kSouth, kSouthWest};
  for (const Port port : kOrthogonal | kDiagonal) {
    links.offsets[indexOf(port)] = static_cast<std::uint32_t>(rowStep(port)) * size.width +
                                   static_cast<std::uint32_t>(columnStep(port));
    links.backs[indexOf(port)] = opposite(port);
  }
}

bool Lattice::prepareSome() {
  const auto [width, height] = size();
  std::uint8_t* ports = tablesToFill().ports.get();
  std::uint32_t& y = rowsFilled_;
  for (std::uint32_t cells = 0; y < height && cells < kCellsPerSlice; cells += width, ++y) {
    const Cell first = y * width;
    if (y > 2 && y + 1 < height) {  // The inner rows repeat too.
      std::copy_n(ports + first - width - width, width, ports + first);
    } else {
      fillRepeatingRow(first, width, [&](std::uint32_t x) { return portsAt({x, y}); });
    }
  }
  return y == height;
}

PortSet Lattice::portsAt(Place place) const {
  PortSet inside;
  for (const Port port : outlineOf(place)) {
    inside.addIf(place.x + static_cast<std::uint32_t>(columnStep(port)) < size().width &&
                     place.y + static_cast<std::uint32_t>(rowStep(port)) < size().height,
                 port);
  }
  return inside;
}

std::optional<Port> Lattice::outward(Place place, PortSet ports) const {
  const PortSet outer = outlineOf(place) - ports;
  // The top row opens upwards and the bottom row downwards, even when they are the same row.
  const Port upright = place.y * size().width + place.x < cellCount() / 2 ? kNorth : kSouth;
  for (const Port port : {upright, opposite(upright), kWest, kEast}) {
    if (outer.has(port)) return port;
  }
  return outer.empty() ? std::nullopt : std::optional(outer.first());
}

Segment Lattice::segmentOf(Place place, Port port) const {
  const Spot spot = spotOf(place);
  const Point centre = centreAt(spot);
  const Point normal = centreAt({spot.x + columnStep(port), spot.y + rowStep(port)}) - centre;
  const Point along = rightOf(normal) * (side_ / 2);
  return {centre + normal * 0.5 - along, centre + normal * 0.5 + along};
}

}  // namespace clew
