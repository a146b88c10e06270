#pragma once

#include <cstdint>
#include <vector>

#include "space/cell.hpp"
#include "space/direction.hpp"

namespace clew {

/// The cells of the `polar` shape: one in the centre, six around it, then rings that double their
/// cells whenever those grow too wide.
///
/// Directions are as seen from the top of the circle: north is outward and east is clockwise. Where
/// a ring splits, a cell leads NW and NE to its two children, and they lead SE and SW back. The
/// centre's six directions are simply numbered, clockwise.
class Rings {
 public:
  explicit Rings(std::uint32_t count);

  /// The cells in so many rings, without building them. Stops counting once past kMaxCells.
  static std::uint64_t cellsIn(std::uint32_t count);
  static std::uint32_t lengthOf(std::uint32_t ring);

  std::uint32_t count() const { return static_cast<std::uint32_t>(starts_.size()) - 1; }
  Cell start(std::uint32_t ring) const { return starts_[ring]; }
  std::uint32_t length(std::uint32_t ring) const { return starts_[ring + 1] - starts_[ring]; }
  Place placeOf(Cell cell) const;

  DirSet sides(Place place) const;
  Cell neighbour(Cell cell, Dir dir) const;
  static Dir back(Cell cell, Dir dir);
  /// The fewest moves between two cells when there are no walls.
  std::uint32_t distance(Cell from, Cell to) const;

 private:
  static constexpr unsigned kBlockBits = 6;

  std::vector<Cell> starts_;
  /// The ring of every 64th cell, from which any cell's ring is a short search away.
  std::vector<std::uint16_t> blockRings_;
  /// The rings that the next one splits, and the centre.
  std::vector<std::uint32_t> splitRings_;
};

}  // namespace clew
