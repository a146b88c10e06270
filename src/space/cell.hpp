#pragma once

#include <cstdint>

namespace clew {

/// Cells are numbered row by row from the top left, or ring by ring from the centre.
using Cell = std::uint32_t;

inline constexpr Cell kNoCell = ~Cell{0};
inline constexpr std::uint32_t kMaxGoals = 8;
inline constexpr std::uint32_t kMaxCells = 4096 * 4096;

/// Column and row. On `polar`: the place in the ring, clockwise from the top, and the ring.
struct Place {
  std::uint32_t x;
  std::uint32_t y;

  bool operator==(const Place&) const = default;
};

}  // namespace clew
