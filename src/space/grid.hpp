#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "space/cell.hpp"
#include "space/direction.hpp"
#include "space/rings.hpp"
#include "space/shape.hpp"

namespace clew {

/// One side of a cell.
struct Side {
  Cell cell;
  Dir dir;
};

/// Names the boundary between two neighbours, the same from either side.
using Edge = std::uint32_t;

/// Which cells there are and which of them touch. It never changes, and copies share their tables.
///
/// Every shape but `polar` is a rectangular array in which a cell touches some of the eight cells
/// around it: four for squares, three for triangles and six for hexagons, whose odd rows are
/// shifted right. So a byte for each cell and one table of offsets describe them all. `polar` has
/// several such tables, and each cell knows which is its own.
class Grid {
 public:
  using Offsets = std::array<std::uint32_t, kDirCount>;

  Grid(Shape shape, Size size);
  /// A grid that knows only its size and places until prepareSome() is true, for it or any copy.
  static Grid unprepared(Shape shape, Size size) { return {shape, size, Unprepared{}}; }
  bool prepareSome() const;

  /// The same grid with only some of its cells, given the sides that are left to each. Cells keep
  /// their numbers, and those that are left out have no sides.
  Grid masked(std::vector<std::uint8_t> sides) const;
  bool has(Cell cell) const { return !mask_ || sides_[cell] != 0; }
  std::uint32_t absentCount() const { return absent_; }

  /// The cells in such a grid, without building it. Inexact once past kMaxCells.
  static std::uint64_t cellsIn(Shape shape, Size size);

  Shape shape() const { return shape_; }
  Size size() const { return size_; }
  std::uint32_t cellCount() const { return cellCount_; }

  std::uint32_t rowCount() const { return size_.height; }
  Cell rowStart(std::uint32_t row) const {
    return rings_ != nullptr ? rings_->start(row) : row * size_.width;
  }
  std::uint32_t rowLength(std::uint32_t row) const {
    return rings_ != nullptr ? rings_->length(row) : size_.width;
  }
  bool holds(Place place) const { return place.y < rowCount() && place.x < rowLength(place.y); }
  Cell cellAt(Place place) const { return rowStart(place.y) + place.x; }
  Place placeOf(Cell cell) const {
    return rings_ != nullptr ? rings_->placeOf(cell)
                             : Place{cell % size_.width, cell / size_.width};
  }

  /// The directions in which a cell has a neighbour.
  DirSet sides(Cell cell) const { return DirSet::fromBits(sides_[cell]); }
  /// The bits of those, for every cell.
  std::span<const std::uint8_t> allSides() const { return {sides_, cellCount_}; }
  Cell neighbour(Cell cell, Dir dir) const { return cell + linksOf(cell).offsets[indexOf(dir)]; }
  /// What neighbour() adds to a cell, by direction.
  const Offsets& offsetsAt(Cell cell) const { return linksOf(cell).offsets; }
  /// The direction in which that neighbour finds this cell.
  Dir back(Cell cell, Dir dir) const { return linksOf(cell).backs[indexOf(dir)]; }
  /// Both of those: the same edge, seen from the neighbour.
  Side across(Cell cell, Dir dir) const { return {neighbour(cell, dir), back(cell, dir)}; }
  /// True if a cell's only neighbours are beside, above and below it.
  bool isOrthogonal() const { return slotBits_ == 1; }
  /// The direction of an adjacent cell, diagonal ones included.
  Dir towards(Cell cell, Cell adjacent) const;

  /// Of some sides of a cell, the one that turns least from the move that led into it.
  Dir straightest(Cell cell, Dir heading, DirSet among) const;

  /// A side of a cell that faces out of the grid, if it is on the border.
  std::optional<Dir> outward(Cell cell) const;
  /// All sides of a cell, whether or not it has neighbours there.
  DirSet outlineOf(Cell cell) const;

  /// The sides of a cell whose neighbours pass a test.
  template <typename Test>
  DirSet sidesWhere(Cell cell, Test test) const {
    DirSet found;
    for (const Dir dir : sides(cell)) found.addIf(test(neighbour(cell, dir)), dir);
    return found;
  }

  /// Every edge's number is below this, though not every such number is an edge.
  std::uint32_t edgeLimit() const { return cellCount() << slotBits_; }
  bool isEdge(Edge edge) const {
    if (edge >= edgeLimit()) return false;
    const Side side = sideOf(edge);
    return sides(side.cell).has(side.dir) && ownsEdge(side.cell, side.dir);
  }
  Side sideOf(Edge edge) const {
    const unsigned slot = edge & ((1U << slotBits_) - 1);
    return {edge >> slotBits_, turned(Dir::E, static_cast<int>(slot << (2 - slotBits_)))};
  }
  Edge edgeAt(Cell cell, Dir dir) const {
    const Side side = ownerOf(cell, dir);
    return side.cell << slotBits_ | indexOf(turned(side.dir, -2)) >> (2 - slotBits_);
  }
  /// Of the two sides that meet at an edge, the one that names it: E, SE, S or SW.
  Side ownerOf(Cell cell, Dir dir) const {
    return ownsEdge(cell, dir) ? Side{cell, dir} : across(cell, dir);
  }

  /// The fewest moves between two cells when there are no walls.
  std::uint32_t distance(Cell from, Cell to) const;

 private:
  /// Where a cell's neighbours are, by direction, and which way leads back from each. Its size
  /// makes finding one a shift.
  struct alignas(64) Links {
    Offsets offsets;
    std::array<Dir, kDirCount> backs;
  };
  struct Tables {
    std::optional<Rings> rings;
    std::unique_ptr<std::uint8_t[]> sides;
    std::vector<Links> links;
    /// An index into `links` for each cell, or just one for all.
    std::unique_ptr<std::uint16_t[]> linksOfCells;
    std::uint32_t rowsFilled = 0;
  };
  struct Unprepared {};

  Grid(Shape shape, Size size, Unprepared /*unused*/);

  /// The mask spares a test of the shape, which would cost more than the loads.
  const Links& linksOf(Cell cell) const { return links_[linksOfCells_[cell & cellMask_]]; }
  void fillSides(std::uint32_t y) const;
  void fillRingLinks(std::uint32_t y) const;

  /// A cell numbers the edges on its sides from east round to south-west. The polar centre, whose
  /// directions are arbitrary, leaves all of its own to its neighbours.
  bool ownsEdge(Cell cell, Dir dir) const {
    return indexOf(turned(dir, -2)) < 4 && (cell != 0 || rings_ == nullptr);
  }
  /// As outlineOf(), but not for `polar`.
  DirSet outlineAt(Place place) const;
  DirSet sidesAt(Place place) const;

  Shape shape_;
  Size size_;
  /// Two edge slots for each cell are enough unless the shape uses diagonal directions.
  unsigned slotBits_;
  std::uint32_t cellCount_;
  Cell cellMask_;
  std::shared_ptr<Tables> tables_;
  std::shared_ptr<const std::vector<std::uint8_t>> mask_;
  std::uint32_t absent_ = 0;
  // Short cuts into the tables.
  const Rings* rings_ = nullptr;
  const std::uint8_t* sides_ = nullptr;
  const Links* links_ = nullptr;
  const std::uint16_t* linksOfCells_ = nullptr;
};

}  // namespace clew
