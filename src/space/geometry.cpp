#include "space/geometry.hpp"

#include <algorithm>

namespace clew {

std::vector<Port> portsRound(const Space& space, Cell cell) {
  std::vector<Port> ports;
  for (const Port port : space.outlineOf(cell)) ports.push_back(port);
  if (space.has(Capability::Planar)) return ports;
  const Point centre = centreOf(space, cell);
  std::ranges::sort(
      ports, {}, [&](Port port) { return turnOf(segmentOf(space, cell, port).middle() - centre); });
  return ports;
}

std::vector<Segment> rimOf(const Space& space, Cell cell) {
  std::vector<Segment> rim;
  for (const Port port : portsRound(space, cell)) rim.push_back(segmentOf(space, cell, port));
  return rim;
}

Cell cellBeside(const Space& space, Cell cell, Port port) {
  if (isFlush(space, cell, port)) return space.neighbour(cell, port);
  const Segment side = segmentOf(space, cell, port);
  const Cell beside = cellUnder(space, side.middle() + wayOut(space, cell, port) * 0.1);
  return beside == cell ? kNoCell : beside;
}

bool isFlush(const Space& space, Cell cell, Port port) {
  if (!space.ports(cell).has(port)) return false;
  if (space.has(Capability::Regular)) return true;
  const auto [next, back] = space.across(cell, port);
  return lengthOf(segmentOf(space, cell, port).from - segmentOf(space, next, back).to) < 1e-6;
}

Point wayOut(const Space& space, Cell cell, Port port) {
  const Point centre = centreOf(space, cell);
  if (space.has(Capability::Tiles) || isFlush(space, cell, port))
    return centreOf(space, space.neighbour(cell, port)) - centre;
  return (segmentOf(space, cell, port).middle() - centre) * 2;
}

std::vector<std::vector<Point>> lineThrough(const Space& space, std::span<const Cell> cells) {
  std::vector<std::vector<Point>> pieces(cells.empty() ? 0 : 1);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i > 0 && !space.has(Capability::Regular)) {
      const Move move = space.between(cells[i - 1], cells[i]);
      pieces.back().push_back(segmentOf(space, move.from, move.port).middle());
      if (!isFlush(space, move.from, move.port))
        pieces.push_back({segmentOf(space, move.to, space.reversed(move).port).middle()});
    }
    pieces.back().push_back(centreOf(space, cells[i]));
  }
  return pieces;
}

Cell cellUnder(const Space& space, Point point) {
  const Embedding::Spot spot = space.embedding().spotUnder(point);
  const Place place{static_cast<std::uint32_t>(spot.x), static_cast<std::uint32_t>(spot.y)};
  return spot.isInside && space.holds(place) ? space.cellAt(place) : kNoCell;
}

Cell cellNear(const Space& space, Point point) {
  const auto within = [](int value, std::uint32_t count) {
    return std::min(static_cast<std::uint32_t>(std::max(value, 0)), count - 1);
  };
  const Embedding::Spot spot = space.embedding().spotUnder(point);
  const std::uint32_t y = within(spot.y, space.rowCount());
  return space.cellAt({within(spot.x, space.rowLength(y)), y});
}

}  // namespace clew
