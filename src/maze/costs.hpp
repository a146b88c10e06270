#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "space/space.hpp"
#include "step/journal.hpp"

namespace clew {

/// What moves cost. Searches compare whole numbers, so with diagonal moves a straight one is worth
/// several units, chosen so that the ratio is just above the square root of 2.
class Costs {
 public:
  static constexpr U32 kDearestTerrain = 9;

  Costs() = default;
  /// `terrain` is empty, or holds the cost of entering each cell. The space must outlive it.
  Costs(const Space& space, bool diagonals, std::vector<std::uint8_t> terrain);

  bool hasDiagonals() const { return units_[0] != units_[1]; }
  bool hasTerrain() const { return !terrain_.empty(); }
  /// Whether the space's own ports differ in cost.
  bool hasLengths() const { return !lengths_.empty(); }
  bool isUniform() const { return !hasDiagonals() && isPlain_; }
  /// How many units make a cost of 1, which is that of a straight move on plain ground.
  U32 straight() const { return units_[0] * parts_; }
  U32 diagonal() const { return units_[1]; }
  U32 terrainAt(Cell cell) const { return terrain_.empty() ? 1 : terrain_[cell]; }

  /// It is of no further use afterwards.
  std::vector<std::uint8_t> takeTerrain() { return std::move(terrain_); }

  /// In units, as if there were no terrain on a grid.
  U32 ofPort(Port port) const { return units_[indexOf(port) % 2]; }
  U32 of(Move move) const { return ofPort(move.port) * weightOf(move); }

  /// A path's cost in units.
  std::uint64_t unitsOf(const Space& space, std::span<const Cell> path) const;
  /// A path's cost as people count it, with the true square root of 2.
  double lengthOf(const Space& space, std::span<const Cell> path) const;

 private:
  U32 weightOf(Move move) const {
    if (isPlain_) return 1;
    return terrainAt(move.to) *
           (hasLengths() ? lengths_[move.from * kPortCount + indexOf(move.port)] : 1);
  }
  /// The terrain that a path enters by straight moves, and by diagonal ones.
  std::pair<std::uint64_t, std::uint64_t> totals(const Space& space,
                                                 std::span<const Cell> path) const;

  std::array<U32, 2> units_{1, 1};
  std::vector<std::uint8_t> terrain_;
  std::span<const U32> lengths_;
  /// Of a graph's costs.
  U32 parts_ = 1;
  bool isPlain_ = true;
};

}  // namespace clew
