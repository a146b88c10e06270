#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "space/space.hpp"

namespace clew {

/// Patches of rough ground, from smooth noise in whole numbers. About half the cells cost 1 to
/// enter, and the rest up to Costs::kDearestTerrain.
class Terrain {
 public:
  Terrain(const Space& space, Random random);

  std::uint8_t costOf(Cell cell) const;

 private:
  /// From 0 to 255, at a point given in 256ths of the noise's lattice.
  std::uint32_t noise(std::uint64_t x, std::uint64_t y, std::uint64_t period) const;

  const Space* space_;
  std::uint64_t key_;
  /// Cells from one point of the lattice to the next.
  std::uint32_t spacing_;
};

}  // namespace clew
