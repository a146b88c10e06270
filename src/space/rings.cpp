#include "space/rings.hpp"

#include <algorithm>

namespace clew {
namespace {

constexpr std::uint32_t kFirstRingLength = 6;

}  // namespace

std::uint32_t Rings::lengthOf(std::uint32_t ring) {
  if (ring == 0) return 1;
  // Cells split on growing 1.8 times as wide as they are deep: 2 pi ring / length > 1.8, which is
  // very nearly 7 ring > 2 length.
  std::uint32_t length = kFirstRingLength;
  while (7 * std::uint64_t{ring} > 2 * std::uint64_t{length}) length *= 2;
  return length;
}

std::uint64_t Rings::cellsIn(std::uint32_t count) {
  std::uint64_t cells = 0;
  for (std::uint32_t ring = 0; ring < count && cells <= kMaxCells; ++ring) cells += lengthOf(ring);
  return cells;
}

Rings::Rings(std::uint32_t count) : starts_{0} {
  for (std::uint32_t ring = 0; ring < count; ++ring) {
    starts_.push_back(starts_.back() + lengthOf(ring));
    blockRings_.resize(((starts_.back() - 1) >> kBlockBits) + 1, static_cast<std::uint16_t>(ring));
    if (lengthOf(ring + 1) > lengthOf(ring)) splitRings_.push_back(ring);
  }
}

Place Rings::placeOf(Cell cell) const {
  std::uint32_t ring = blockRings_[cell >> kBlockBits];
  while (cell >= starts_[ring + 1]) ++ring;
  return {cell - starts_[ring], ring};
}

DirSet Rings::sides(Place place) const {
  const std::uint32_t ring = place.y;
  const bool outermost = ring + 1 == count();
  if (ring == 0) return DirSet::fromBits(outermost ? 0 : (1U << kFirstRingLength) - 1);
  DirSet sides{Dir::E, Dir::W};
  if (ring == 1 || length(ring) == length(ring - 1)) {
    sides.add(Dir::S);
  } else {
    sides.add(place.x % 2 == 0 ? Dir::SE : Dir::SW);
  }
  if (outermost) return sides;
  return sides | (length(ring + 1) == length(ring) ? DirSet{Dir::N} : DirSet{Dir::NW, Dir::NE});
}

Cell Rings::neighbour(Cell cell, Dir dir) const {
  if (cell == 0) return 1 + indexOf(dir);
  const auto [x, ring] = placeOf(cell);
  switch (dir) {
    case Dir::E: return x + 1 == length(ring) ? start(ring) : cell + 1;
    case Dir::W: return x == 0 ? start(ring + 1) - 1 : cell - 1;
    case Dir::N: return start(ring + 1) + x;
    case Dir::NW: return start(ring + 1) + 2 * x;
    case Dir::NE: return start(ring + 1) + 2 * x + 1;
    case Dir::S: return ring == 1 ? 0 : start(ring - 1) + x;
    default: return start(ring - 1) + x / 2;
  }
}

Dir Rings::back(Cell cell, Dir dir) {
  if (cell == 0) return Dir::S;
  if (cell <= kFirstRingLength && dir == Dir::S) return static_cast<Dir>(cell - 1);
  return opposite(dir);
}

std::uint32_t Rings::distance(Cell from, Cell to) const {
  const Place a = placeOf(from);
  const Place b = placeOf(to);
  // The best way goes in to some ring, round it, and out again. Going further in pays only by
  // reaching a ring with fewer cells.
  const auto by = [&](std::uint32_t ring) {
    const std::uint32_t cells = length(ring);
    const std::uint32_t ax = a.x / (length(a.y) / cells);
    const std::uint32_t bx = b.x / (length(b.y) / cells);
    const std::uint32_t apart = std::max(ax, bx) - std::min(ax, bx);
    return a.y + b.y - 2 * ring + std::min(apart, cells - apart);
  };
  const std::uint32_t inner = std::min(a.y, b.y);
  std::uint32_t best = by(inner);
  for (const std::uint32_t ring : splitRings_) {
    if (ring < inner) best = std::min(best, by(ring));
  }
  return best;
}

}  // namespace clew
