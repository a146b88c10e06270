#pragma once

#include "space/grid.hpp"
#include "step/containers.hpp"

namespace clew {

/// Two bits for each edge, drawn as that many pips on it, or as a wall. Call zeroSome() until it is
/// true.
class EdgeNotes final : public Container {
 public:
  static constexpr U32 kWall = 3;

  explicit EdgeNotes(const Grid& grid) : Container({}), grid_(&grid), words_(grid.cellCount()) {}

  bool zeroSome() { return words_.zeroSome(); }

  U32 at(Cell cell, Dir dir) const {
    const Side owner = grid_->ownerOf(cell, dir);
    return words_[owner.cell] >> shiftOf(owner) & 3U;
  }
  void set(Cell cell, Dir dir, U32 note) {
    const Side owner = grid_->ownerOf(cell, dir);
    words_.set(owner.cell, (words_[owner.cell] & ~(3U << shiftOf(owner))) | note << shiftOf(owner));
  }
  /// Of some sides of a cell, those with a given note.
  DirSet where(Cell cell, DirSet among, U32 note) const {
    DirSet found;
    for (const Dir dir : among) found.addIf(at(cell, dir) == note, dir);
    return found;
  }

  std::int64_t count() const override { return grid_->cellCount(); }
  /// For each cell, the notes on its east, south-east, south and south-west sides, low bits first.
  std::span<const U32> contents() const override { return words_.all(); }

 private:
  static unsigned shiftOf(Side owner) { return 2 * (indexOf(owner.dir) - indexOf(Dir::E)); }

  const Grid* grid_;
  LoggedArray words_;
};

}  // namespace clew
