#pragma once

#include <cstdint>

#include "space/port.hpp"
#include "step/journal.hpp"

namespace clew {

/// What an algorithm is doing with a cell. It decides how the cell is drawn.
enum class Mark : std::uint8_t {
  None,
  Frontier,
  /// Its shade tells how early it was visited.
  Visited,
  /// On a stack, walk or list that is still being worked on.
  Active,
  /// Left behind, or filled in as a dead end.
  Abandoned,
  /// Frontier and Visited, for a second search that starts from the goal.
  RivalFrontier,
  Rival,
  /// Its shade, 0 or 1, tells two floods apart.
  Water,
  /// Looked at or set aside, but not yet worked on.
  Noticed,
  /// It shows its way back as an arrow. Its shade is 1 once that arrow has been turned.
  Arrow,
};

/// Whether a solver has been to a cell that has this mark.
constexpr bool isVisit(Mark mark) {
  return mark == Mark::Visited || mark == Mark::Rival || mark == Mark::Active ||
         mark == Mark::Abandoned;
}

/// All that is known about a cell, in one word. shaders/texel.glsl reads part of this layout.
///
///   bits  0-7   a passage in each direction
///   bits  8-11  the mark
///   bits 12-15  the way back to the cell it was reached from, and whether there is one
///   bit  16     open: part of the maze, or on `tile`, floor
///   bits 17-31  the mark's shade
class CellState {
 public:
  static constexpr unsigned kShadeShift = 17;
  static constexpr U32 kShadeLimit = U32{1} << (32 - kShadeShift);

  constexpr explicit CellState(U32 bits) : bits_(bits) {}

  constexpr U32 bits() const { return bits_; }
  constexpr PortSet passages() const { return PortSet::fromBits(bits_ & kPassages); }
  constexpr bool isOpen() const { return (bits_ & kOpen) != 0; }
  constexpr Mark mark() const { return static_cast<Mark>((bits_ & kMark) >> kMarkShift); }
  constexpr U32 shade() const { return bits_ >> kShadeShift; }
  constexpr bool hasFrom() const { return (bits_ & kHasFrom) != 0; }
  constexpr Port from() const { return static_cast<Port>(bits_ >> kFromShift & 7U); }
  /// The way back if there is one, else nothing.
  constexpr PortSet wayBack() const {
    return PortSet::fromBits(static_cast<unsigned>(hasFrom()) << indexOf(from()));
  }

  constexpr CellState opened() const { return CellState(bits_ | kOpen); }
  constexpr CellState withPassage(Port port) const {
    return CellState(bits_ | kOpen | U32{1} << indexOf(port));
  }
  constexpr CellState withWall(Port port) const {
    return CellState(bits_ & ~(U32{1} << indexOf(port)));
  }
  constexpr CellState withMark(Mark mark, U32 shade = 0) const {
    return CellState((bits_ & (kPassages | kFrom | kOpen)) | static_cast<U32>(mark) << kMarkShift |
                     shade << kShadeShift);
  }
  constexpr CellState withMarkIfNone(Mark mark) const {
    return CellState(bits_ | static_cast<U32>((bits_ & kMark) == 0) * static_cast<U32>(mark)
                                 << kMarkShift);
  }
  constexpr CellState withFrom(Port port) const {
    return CellState((bits_ & ~kFrom) | kHasFrom | indexOf(port) << kFromShift);
  }
  constexpr CellState withoutFrom() const { return CellState(bits_ & ~kFrom); }
  /// The maze alone, without any algorithm's working.
  constexpr CellState bare() const { return CellState(bits_ & (kPassages | kOpen)); }

  constexpr bool operator==(const CellState&) const = default;

 private:
  static constexpr unsigned kMarkShift = 8;
  static constexpr unsigned kFromShift = 12;
  static constexpr U32 kPassages = 0xff;
  static constexpr U32 kMark = 0xfU << kMarkShift;
  static constexpr U32 kFrom = 0xfU << kFromShift;
  static constexpr U32 kHasFrom = 8U << kFromShift;
  static constexpr U32 kOpen = 1U << 16;

  U32 bits_;
};

}  // namespace clew
