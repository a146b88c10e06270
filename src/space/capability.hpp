#pragma once

#include <cstdint>
#include <initializer_list>

namespace clew {

/// Something that is true of a space, and that some code relies on.
enum class Capability : std::uint8_t {
  /// Walls stand between its cells, and can be carved.
  Walls,
  /// Each cell is floor or rock, and there are no walls.
  Tiles,
  /// Its cells are numbered row by row, and each touches only its own row and the two beside it.
  Rows,
  /// Each cell is a square, with neighbours to the north, east, south and west.
  Compass,
  /// It lies flat with no crossings, and each cell's ports are numbered clockwise.
  Planar,
  /// Its rows are straight and equally long, and its cells are regular polygons.
  Lattice,
  /// Its rows are rings round one cell.
  Rings,
  /// Its shape and size are all that it is made from, and a formula gives the cell at any point.
  /// So a drawing can hold it, and a shader can draw it with no mesh.
  Regular,
  /// Space::distance() is never more than a way costs, and never falls by more than a move costs.
  Estimate,
  /// Space::distance() is exactly the fewest moves when there are no walls.
  Distance,
  /// Every passage can be taken both ways.
  TwoWay,
  /// Its cells are the nodes of a Graph, which are points with lines between them, and no polygons.
  Graph,
};

class Capabilities {
 public:
  constexpr Capabilities() = default;
  constexpr Capabilities(std::initializer_list<Capability> all) {
    for (const Capability one : all) bits_ |= 1U << static_cast<unsigned>(one);
  }

  constexpr bool meet(Capabilities needs) const { return (needs.bits_ & ~bits_) == 0; }
  constexpr Capabilities operator|(Capabilities other) const {
    other.bits_ |= bits_;
    return other;
  }

 private:
  unsigned bits_ = 0;
};

inline constexpr Capabilities kWalledSquares{Capability::Walls, Capability::Compass};

}  // namespace clew
