#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "maze/cell_state.hpp"
#include "space/compass.hpp"
#include "space/space.hpp"
#include "step/logged_array.hpp"

namespace clew {

/// A grid's walls and marks. Every change goes through the journal.
class Maze {
 public:
  /// Call zeroSome() until it is true; then every wall stands.
  explicit Maze(Space space);

  bool zeroSome() { return storage_.zeroSome(); }
  bool ready() const { return storage_.isZeroed(); }

  const Space& space() const { return space_; }
  /// Exchanges a masked grid for the whole one.
  void unmask(const Space& whole) { space_ = whole; }
  std::span<const U32> words() const { return {cells_, space_.cellCount()}; }
  CellState at(Cell cell) const { return CellState(cells_[cell]); }
  PortSet passages(Cell cell) const { return at(cell).passages(); }
  /// The ports through which passages lead into a cell.
  PortSet passagesInto(Cell cell) const {
    return space_.has(Capability::TwoWay) ? passages(cell) : onewayPassagesInto(cell);
  }
  bool isOpen(Cell cell) const { return at(cell).isOpen(); }
  Mark markOf(Cell cell) const { return at(cell).mark(); }
  /// How many passages there are, or on `tile`, how many floor tiles.
  U32 openings() const { return openings_; }

  /// The sides of a cell whose neighbours' states pass a test.
  template <typename Test>
  [[gnu::always_inline]] PortSet portsWhere(Cell cell, Test test) const {
    // Reading all neighbours before knowing which exist is quicker, and the margins make it safe.
    const U32* here = cells_ + cell;
    const auto passes = [=](std::ptrdiff_t offset, Port port) {
      return static_cast<unsigned>(test(CellState(here[offset]))) << indexOf(port);
    };
    if (space_.isOrthogonal()) [[likely]] {
      return space_.ports(cell) & PortSet::fromBits((passes(-margin_, kNorth) | passes(1, kEast)) |
                                                    (passes(margin_, kSouth) | passes(-1, kWest)));
    }
    const Links::Offsets& offsets = space_.offsetsAt(cell);
    unsigned found = 0;
    for (unsigned odd = 0; odd <= static_cast<unsigned>(hasOddPorts_); ++odd) {
      for (unsigned port = odd; port < odd + kPortCount; port += 2)
        found |= passes(static_cast<std::int32_t>(offsets[port]), static_cast<Port>(port));
    }
    return space_.ports(cell) & PortSet::fromBits(found);
  }
  /// The sides of a cell whose neighbours are not yet part of the maze.
  PortSet portsToClosed(Cell cell) const {
    return portsWhere(cell, [](CellState other) { return !other.isOpen(); });
  }

  void set(Cell cell, CellState state) { Journal::write(cells_[cell], state.bits()); }
  void open(Cell cell) { set(cell, at(cell).opened()); }
  void mark(Cell cell, Mark mark, U32 shade = 0) { set(cell, at(cell).withMark(mark, shade)); }
  /// Unlogged, on squares: marks the neighbours that are untouched. Says which those were,
  /// clockwise from the north.
  std::array<bool, 4> markNewAround(Cell cell, Mark mark) {
    const PortSet ports = space_.ports(cell);
    const auto markOne = [=, here = cells_ + cell](std::ptrdiff_t offset, Port port) {
      const U32 isNew = static_cast<U32>(here[offset] == 0) & static_cast<U32>(ports.has(port));
      here[offset] |= CellState(0).withMark(mark).bits() * isNew;
      return isNew != 0;
    };
    return {markOne(-margin_, kNorth), markOne(1, kEast), markOne(margin_, kSouth),
            markOne(-1, kWest)};
  }
  void unmark(Cell cell) { set(cell, at(cell).bare()); }
  /// Unmarks the cells from `first` to `last`, if no others have marks. It is quickest for a few.
  void unmarkRun(Cell first, Cell last) {
    constexpr Cell kFew = 4;
    if (Journal::isListening() || last - first >= kFew || last < kFew) [[unlikely]] {
      return unmarkAll(first, last + 1);
    }
    // Unmarking too many is quicker than a mispredicted branch.
    U32* word = cells_ + last;
    for (int i = 0; i < int{kFew}; ++i) word[-i] = CellState(word[-i]).bare().bits();
  }
  /// Unmarks the cells from `first` up to `end`, logging only those that change.
  void unmarkAll(Cell first, Cell end);

  /// Takes down a wall that stands, and returns the cell behind it.
  [[gnu::always_inline]] Cell carve(Cell cell, Port port) {
    return changeEdge<&CellState::withPassage, 1>(cell, port);
  }
  /// Puts up a wall across a passage.
  void wall(Cell cell, Port port) { changeEdge<&CellState::withWall, -1>(cell, port); }
  /// Unlogged, on open squares: walls the west of some cells in a column, or the north of some in
  /// a row. The one at `gap` is skipped.
  void wallAlong(Cell first, bool upright, U32 pieces, U32 gap) {
    const std::ptrdiff_t along = 1 + (margin_ - 1) * static_cast<std::ptrdiff_t>(upright);
    const std::ptrdiff_t across = 1 + margin_ - along;
    const U32 near = ~(upright ? PortSet{kWest} : PortSet{kNorth}).bits();
    const U32 far = ~(upright ? PortSet{kEast} : PortSet{kSouth}).bits();
    U32* const cells = cells_ + first;
    const auto build = [=](U32 piece) {
      U32* cell = cells + static_cast<std::ptrdiff_t>(piece + (piece >= gap ? 1 : 0)) * along;
      cell[0] &= near;
      cell[-across] &= far;
    };
    // Most walls are short, and building a piece twice is quicker than a mispredicted branch.
    build(0);
    build(std::min(1U, pieces - 1));
    build(std::min(2U, pieces - 1));
    for (U32 piece = 3; piece < pieces; ++piece) build(piece);
    openings_ -= pieces;
  }

  /// Opens a cell with these passages, which its neighbours must be given too.
  void lay(Cell cell, PortSet passages);

  /// Takes down every wall of the next slice of a new maze. True once all are down.
  bool openSome();

  /// On `tile`: turns rock to floor, with passages to the floor around it, and back again.
  void dig(Cell tile);
  void fill(Cell tile);
  bool isBorder(Cell tile) const { return space_.ports(tile) != kOrthogonal; }

  /// For whoever changes passages with set().
  void countOpenings(int change) {
    Journal::write(openings_, openings_ + static_cast<U32>(change));
  }

  /// Sixteen hexadecimal digits that identify the shape, the size and the walls.
  std::string hash() const;

 private:
  PortSet onewayPassagesInto(Cell cell) const;
  template <CellState (CellState::*Change)(Port) const, int Openings>
  [[gnu::always_inline]] Cell changeEdge(Cell cell, Port port) {
    const auto [next, back] = space_.across(cell, port);
    U32& near = cells_[cell];
    U32& far = cells_[next];
    Journal::willChange(near, far, openings_);
    near = (CellState(near).*Change)(port).bits();
    far = (CellState(far).*Change)(back).bits();
    openings_ += static_cast<U32>(Openings);
    return next;
  }

  Space space_;
  /// The unused words before and after the cells: as far as a lattice's ports may lead past them.
  std::ptrdiff_t margin_;
  bool hasOddPorts_;
  LoggedArray storage_;
  U32* cells_;
  U32 openings_ = 0;
  Cell opened_ = 0;
  U32 oddEnd_ = 0;
};

}  // namespace clew
