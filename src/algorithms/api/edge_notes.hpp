#pragma once

#include "space/space.hpp"
#include "step/containers.hpp"

namespace clew {

/// Two bits for each edge, drawn as that many pips on it, or as a wall.
class EdgeNotes final : public Container {
 public:
  static constexpr U32 kWall = 3;

  explicit EdgeNotes(const Space& space)
      : Container({}), space_(&space), words_(space.cellCount()) {}

  bool prepareSome() override { return words_.zeroSome(); }

  U32 at(Cell cell, Port port) const {
    const Side owner = space_->ownerOf(cell, port);
    return words_[owner.cell] >> shiftOf(owner) & 3U;
  }
  void set(Cell cell, Port port, U32 note) {
    const Side owner = space_->ownerOf(cell, port);
    words_.set(owner.cell, (words_[owner.cell] & ~(3U << shiftOf(owner))) | note << shiftOf(owner));
  }
  /// Of some sides of a cell, those with a given note.
  PortSet where(Cell cell, PortSet among, U32 note) const {
    PortSet found;
    for (const Port port : among) found.addIf(at(cell, port) == note, port);
    return found;
  }

  std::int64_t count() const override { return space_->cellCount(); }
  /// For each cell, the notes on the edges that it owns, by their ranks, low bits first.
  std::span<const U32> contents() const override { return words_.all(); }

 private:
  static unsigned shiftOf(Side owner) { return 2 * Space::rankOf(owner); }

  const Space* space_;
  LoggedArray words_;
};

}  // namespace clew
