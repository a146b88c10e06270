#include "space/grid.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace clew {
namespace {

/// Unless a ring borders one of another length, the cells between its ends all have the same
/// offsets to their neighbours. That leaves some 45,000 kinds of cell in the largest grid.
bool isRegular(std::uint32_t ring) {
  return ring > 1 && Rings::lengthOf(ring - 1) == Rings::lengthOf(ring + 1);
}

}  // namespace

Grid::Grid(Shape shape, Size size) : Grid(shape, size, Unprepared{}) {
  while (!prepareSome()) continue;
}

Grid::Grid(Shape shape, Size size, Unprepared /*unused*/)
    : shape_(shape),
      size_(size),
      slotBits_(shape == Shape::Hex || shape == Shape::Polar ? 2 : 1),
      cellCount_(static_cast<std::uint32_t>(cellsIn(shape, size))),
      cellMask_(shape == Shape::Polar ? ~Cell{0} : 0),
      tables_(std::make_shared<Tables>()) {
  Tables& tables = *tables_;
  tables.sides = std::make_unique_for_overwrite<std::uint8_t[]>(cellCount_);
  if (shape == Shape::Polar) {
    rings_ = &tables.rings.emplace(size.height);
    std::size_t kinds = 0;
    for (std::uint32_t y = 0; y < rowCount(); ++y) kinds += isRegular(y) ? 3 : rowLength(y);
    tables.links.reserve(kinds);
    tables.linksOfCells = std::make_unique_for_overwrite<std::uint16_t[]>(cellCount_);
  } else {
    Links& links = tables.links.emplace_back();
    for (const Dir dir : kOrthogonal | kDiagonal) {
      links.offsets[indexOf(dir)] = static_cast<std::uint32_t>(rowStep(dir)) * size.width +
                                    static_cast<std::uint32_t>(columnStep(dir));
      links.backs[indexOf(dir)] = opposite(dir);
    }
    tables.linksOfCells = std::make_unique<std::uint16_t[]>(1);
  }
  sides_ = tables.sides.get();
  links_ = tables.links.data();
  linksOfCells_ = tables.linksOfCells.get();
}

bool Grid::prepareSome() const {
  constexpr std::uint32_t kCellsPerSlice = 1 << 17;
  std::uint32_t& y = tables_->rowsFilled;
  for (std::uint32_t cells = 0; y < rowCount() && cells < kCellsPerSlice; cells += rowLength(y++)) {
    fillSides(y);
    if (rings_ != nullptr) fillRingLinks(y);
  }
  return y == rowCount();
}

Grid Grid::masked(std::vector<std::uint8_t> sides) const {
  Grid grid = *this;
  grid.absent_ = static_cast<std::uint32_t>(std::ranges::count(sides, 0));
  grid.mask_ = std::make_shared<const std::vector<std::uint8_t>>(std::move(sides));
  grid.sides_ = grid.mask_->data();
  return grid;
}

void Grid::fillSides(std::uint32_t y) const {
  // Between its ends a row repeats every two cells, and so do the inner rows of a rectangle.
  std::uint8_t* row = &tables_->sides[rowStart(y)];
  const std::uint32_t last = rowLength(y) - 1;
  if (rings_ == nullptr && y > 2 && y + 1 < rowCount()) {
    std::copy_n(sides_ + rowStart(y - 2), last + 1, row);
    return;
  }
  for (const std::uint32_t x : {0U, std::min(1U, last), std::min(2U, last), last}) {
    row[x] = static_cast<std::uint8_t>(sidesAt({x, y}).bits());
  }
  for (std::uint32_t done = 2; done + 1 < last; done *= 2) {
    std::copy_n(row + 1, std::min(done, last - 1 - done), row + 1 + done);
  }
}

void Grid::fillRingLinks(std::uint32_t y) const {
  std::uint16_t* kinds = tables_->linksOfCells.get();
  const Cell last = rowStart(y + 1) - 1;
  for (Cell cell = rowStart(y); cell <= last; ++cell) {
    kinds[cell] = static_cast<std::uint16_t>(tables_->links.size());
    Links& links = tables_->links.emplace_back();
    for (const Dir dir : sides(cell)) {
      links.offsets[indexOf(dir)] = rings_->neighbour(cell, dir) - cell;
      links.backs[indexOf(dir)] = Rings::back(cell, dir);
    }
    if (cell != rowStart(y) + 1 || !isRegular(y)) continue;
    std::fill(kinds + cell + 1, kinds + last, kinds[cell]);
    cell = last - 1;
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

DirSet Grid::outlineOf(Cell cell) const {
  const Place place = placeOf(cell);
  if (rings_ == nullptr) return outlineAt(place);
  if (cell == 0) return DirSet::fromBits((1U << Rings::lengthOf(1)) - 1);
  return rings_->sides(place) | (place.y + 1 == rowCount() ? DirSet{Dir::N} : DirSet());
}

std::optional<Dir> Grid::outward(Cell cell) const {
  const Place place = placeOf(cell);
  if (rings_ != nullptr) return place.y + 1 == rowCount() ? std::optional(Dir::N) : std::nullopt;
  const DirSet outer = outlineAt(place) - sides(cell);
  // The top row opens upwards and the bottom row downwards, even when they are the same row.
  const Dir upright = cell < cellCount() / 2 ? Dir::N : Dir::S;
  for (const Dir dir : {upright, opposite(upright), Dir::W, Dir::E}) {
    if (outer.has(dir)) return dir;
  }
  return outer.empty() ? std::nullopt : std::optional(outer.first());
}

DirSet Grid::sidesAt(Place place) const {
  if (rings_ != nullptr) return rings_->sides(place);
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
  if (rings_ != nullptr) return rings_->distance(from, to);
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
