#include "clew/grid/grid.hpp"

#include <algorithm>
#include <cstdlib>

namespace clew {

Grid::Grid(Shape shape, Size size)
    : shape_(shape),
      size_(size),
      slotBits_(shape == Shape::Hex || shape == Shape::Polar ? 2 : 1),
      rings_(shape == Shape::Polar ? std::make_unique<Rings>(size.height) : nullptr),
      sides_(static_cast<std::size_t>(cellsIn(shape, size))) {
  for (const Dir dir : kOrthogonal | kDiagonal) {
    offsets_[indexOf(dir)] = static_cast<std::uint32_t>(rowStep(dir)) * size.width +
                             static_cast<std::uint32_t>(columnStep(dir));
  }
  for (std::uint32_t y = 0; y < rowCount(); ++y) {
    // Between its ends a row repeats every two cells, and so do the inner rows of a rectangle.
    std::uint8_t* row = &sides_[rowStart(y)];
    const std::uint32_t length = rowLength(y);
    if (!rings_ && y > 2 && y + 1 < rowCount()) {
      std::copy_n(&sides_[rowStart(y - 2)], length, row);
      continue;
    }
    for (std::uint32_t x = 0; x < length; ++x) {
      const bool repeats = x > 2 && x + 1 < length;
      row[x] = repeats ? row[x - 2] : static_cast<std::uint8_t>(sidesAt({x, y}).bits());
    }
  }
}

std::uint64_t Grid::cellsIn(Shape shape, Size size) {
  if (shape == Shape::Polar) return Rings::cellsIn(size.height);
  return std::uint64_t{size.width} * size.height;
}

DirSet Grid::outlineAt(Place place) const {
  if (shape_ == Shape::Hex) {
    return kOrthogonal | (place.y % 2 == 0 ? DirSet{Dir::NW, Dir::SW} : DirSet{Dir::NE, Dir::SE});
  }
  const bool pointsUp = (place.x + place.y) % 2 == 0;
  return shape_ == Shape::Triangle ? kOrthogonal - DirSet{pointsUp ? Dir::N : Dir::S} : kOrthogonal;
}

std::optional<Dir> Grid::outward(Cell cell) const {
  const Place place = placeOf(cell);
  if (rings_) return place.y + 1 == rowCount() ? std::optional(Dir::N) : std::nullopt;
  const DirSet outer = outlineAt(place) - sides(cell);
  // The top row opens upwards and the bottom row downwards, even when they are the same row.
  const Dir upright = cell < cellCount() / 2 ? Dir::N : Dir::S;
  for (const Dir dir : {upright, opposite(upright), Dir::W, Dir::E}) {
    if (outer.has(dir)) return dir;
  }
  return outer.empty() ? std::nullopt : std::optional(outer.first());
}

DirSet Grid::sidesAt(Place place) const {
  if (rings_) return rings_->sides(place);
  DirSet inside;
  for (const Dir dir : outlineAt(place)) {
    inside.addIf(place.x + static_cast<std::uint32_t>(columnStep(dir)) < size_.width &&
                     place.y + static_cast<std::uint32_t>(rowStep(dir)) < size_.height,
                 dir);
  }
  return inside;
}

Dir Grid::towards(Cell cell, Cell adjacent) const {
  // Own sides come first, since on a narrow grid a diagonal's offset can equal another's.
  for (const DirSet dirs : {sides(cell), kDiagonal}) {
    for (const Dir dir : dirs) {
      if (neighbour(cell, dir) == adjacent) return dir;
    }
  }
  return Dir::N;
}

Dir Grid::straightest(Cell cell, Dir heading, DirSet among) const {
  // Hexagons' rows alternate, and so do the names of their slanting directions.
  const bool slanting = shape_ == Shape::Hex && rowStep(heading) != 0;
  const bool shiftedRight = slanting && placeOf(cell).y % 2 == 1;
  const int hint = shiftedRight == (rowStep(heading) < 0) ? 1 : -1;
  const Dir ahead = slanting ? turned(heading, hint) : heading;
  for (const int turn : {0, 1, -1, 2, -2, 3, -3}) {
    if (among.has(turned(ahead, turn))) return turned(ahead, turn);
  }
  return opposite(ahead);
}

std::uint32_t Grid::distance(Cell from, Cell to) const {
  if (rings_) return rings_->distance(from, to);
  const Place a = placeOf(from);
  const Place b = placeOf(to);
  const auto apart = [&](auto coordinate) {
    return coordinate(static_cast<int>(b.x), static_cast<int>(b.y)) -
           coordinate(static_cast<int>(a.x), static_cast<int>(a.y));
  };
  const int dy = apart([](int, int y) { return y; });
  int moves = 0;
  if (shape_ == Shape::Hex) {
    const int dq = apart([](int x, int y) { return x - (y >> 1); });
    moves = (std::abs(dq) + std::abs(dy) + std::abs(dq + dy)) / 2;
  } else if (shape_ == Shape::Triangle) {
    // Each move crosses one line of the three families that rule the plane.
    moves = std::abs(dy) + std::abs(apart([](int x, int y) { return (x + y) >> 1; })) +
            std::abs(apart([](int x, int y) { return (x - y + 1) >> 1; }));
  } else {
    moves = std::abs(dy) + std::abs(apart([](int x, int) { return x; }));
  }
  return static_cast<std::uint32_t>(moves);
}

}  // namespace clew
