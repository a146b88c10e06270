#pragma once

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
  PortSet portsWhere(Cell cell, Test test) const {
    // Reading all neighbours before knowing which exist is quicker, and the margins make it safe.
    const U32* here = cells_ + cell;
    PortSet found;
    if (!space_.isOrthogonal()) [[unlikely]] {
      const Links::Offsets& offsets = space_.offsetsAt(cell);
      const auto look = [&](auto... ports) {
        (found.addIf(test(CellState(here[static_cast<std::int32_t>(offsets[indexOf(ports)])])),
                     ports),
         ...);
      };
      look(kNorth, kEast, kSouth, kWest);
      if (hasOddPorts_) look(kNorthEast, kSouthEast, kSouthWest, kNorthWest);
      return found & space_.ports(cell);
    }
    found.addIf(test(CellState(here[-margin_])), kNorth);
    found.addIf(test(CellState(here[1])), kEast);
    found.addIf(test(CellState(here[margin_])), kSouth);
    found.addIf(test(CellState(here[-1])), kWest);
    return found & space_.ports(cell);
  }
  /// The sides of a cell whose neighbours are not yet part of the maze.
  PortSet portsToClosed(Cell cell) const {
    return portsWhere(cell, [](CellState other) { return !other.isOpen(); });
  }

  void set(Cell cell, CellState state) { Journal::write(cells_[cell], state.bits()); }
  void open(Cell cell) { set(cell, at(cell).opened()); }
  void mark(Cell cell, Mark mark, U32 shade = 0) { set(cell, at(cell).withMark(mark, shade)); }
  void unmark(Cell cell) { set(cell, at(cell).bare()); }
  /// Unmarks the cells from `first` up to `end`, logging only those that change.
  void unmarkAll(Cell first, Cell end);

  /// Takes down a wall that stands, and returns the cell behind it.
  [[gnu::always_inline]] Cell carve(Cell cell, Port port) {
    return changeEdge<&CellState::withPassage, 1>(cell, port);
  }
  /// Puts up a wall across a passage.
  void wall(Cell cell, Port port) { changeEdge<&CellState::withWall, -1>(cell, port); }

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
