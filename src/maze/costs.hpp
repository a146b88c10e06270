#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "space/grid.hpp"
#include "step/journal.hpp"

namespace clew {

/// What moves cost. Searches compare whole numbers, so with diagonal moves a straight one is worth
/// several units, chosen so that the ratio is just above the square root of 2.
class Costs {
 public:
  static constexpr U32 kDearestTerrain = 9;

  Costs() = default;
  /// `terrain` is empty, or holds the cost of entering each cell.
  Costs(const Grid& grid, bool diagonals, std::vector<std::uint8_t> terrain);

  bool hasDiagonals() const { return units_[0] != units_[1]; }
  bool hasTerrain() const { return !terrain_.empty(); }
  bool isUniform() const { return !hasDiagonals() && !hasTerrain(); }
  U32 straight() const { return units_[0]; }
  U32 diagonal() const { return units_[1]; }
  U32 ofMove(Dir dir) const { return units_[indexOf(dir) % 2]; }
  U32 terrainAt(Cell cell) const { return terrain_.empty() ? 1 : terrain_[cell]; }

  /// The units that a move in some direction into `cell` costs.
  U32 entering(Cell cell, Dir dir) const { return ofMove(dir) * terrainAt(cell); }

  /// A path's cost in units.
  std::uint64_t unitsOf(const Grid& grid, std::span<const Cell> path) const;
  /// A path's cost as people count it, with the true square root of 2.
  double lengthOf(const Grid& grid, std::span<const Cell> path) const;

 private:
  /// The terrain that a path enters by straight moves, and by diagonal ones.
  std::pair<std::uint64_t, std::uint64_t> totals(const Grid& grid,
                                                 std::span<const Cell> path) const;

  std::array<U32, 2> units_{1, 1};
  std::vector<std::uint8_t> terrain_;
};

}  // namespace clew
