#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "space/geometry.hpp"

namespace clew {

/// Finds the cells under evenly spaced points of a box, a line at a time. It is for cells too small
/// to see, so a hexagon or triangle counts as the rectangle that it mostly fills. That keeps each
/// line within one row of cells, which memory delivers far faster than scattered ones.
class Sampler {
 public:
  Sampler() = default;
  Sampler(const Space& space, Box box, Size points);

  /// Points outside the grid give kNoCell. Good until the next call.
  std::span<const Cell> line(const Space& space, std::uint32_t index);

 private:
  void lineOfRings(const Space& space, double y);

  Point first_{};
  Point spacing_{};
  std::vector<std::uint32_t> columns_;
  std::vector<Cell> cells_;
};

}  // namespace clew
