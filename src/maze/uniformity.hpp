// Whether a generator makes every perfect maze of a tiny grid equally often.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "maze/maze.hpp"

namespace clew {

inline constexpr std::size_t kMostTinyWalls = 16;

/// A grid's inner walls, in the order of their edges.
std::vector<Side> innerWalls(const Space& space);
/// Every perfect maze of a tiny grid, with a bit for each of its inner walls that is open.
std::vector<U32> allPerfectMazes(const Space& space);
/// The grid at its smallest size with mazes enough to tell generators apart, unless by then it has
/// too many to count.
std::optional<Grid> tinyGridLike(Grid grid);

/// Pearson's test of whether some counts are all equally likely.
struct Fairness {
  double chiSquared;
  std::size_t freedom;
  /// How often fair counts would stray at least as far.
  double chance;
};
Fairness fairnessOf(std::span<const U32> counts);

}  // namespace clew
