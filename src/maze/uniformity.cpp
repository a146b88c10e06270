#include "maze/uniformity.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

namespace clew {
namespace {

/// The chance that a chi-squared variable is at least this, from the series for the lower
/// incomplete gamma function.
double chanceOfAtLeast(double chiSquared, std::size_t freedom) {
  const double shape = static_cast<double>(freedom) / 2;
  const double x = chiSquared / 2;
  if (x <= 0) return 1;
  // So far out, the chance is below what the sum could show, and its terms would overflow.
  if (x > shape + 12 * std::sqrt(shape) + 40) return 0;
  double sum = 0;
  double term = 1 / shape;
  for (int n = 1; term > 1e-17 * sum; ++n) {
    sum += term;
    term *= x / (shape + n);
  }
  // The gamma function itself overflows from 172 on, so its logarithm is summed.
  double logOfGamma = std::log(std::tgamma(freedom % 2 == 0 ? 1 : 0.5));
  for (std::size_t halves = 2 - freedom % 2; halves < freedom; halves += 2)
    logOfGamma += std::log(static_cast<double>(halves) / 2);
  return std::max(0.0, 1 - sum * std::exp(shape * std::log(x) - x - logOfGamma));
}

}  // namespace

std::vector<Side> innerWalls(const Space& space) {
  std::vector<Side> walls;
  for (Edge edge = 0; edge < space.edgeLimit(); ++edge) {
    if (space.isEdge(edge)) walls.push_back(space.sideOf(edge));
  }
  return walls;
}

std::vector<U32> allPerfectMazes(const Space& space) {
  const std::vector<Side> walls = innerWalls(space);
  std::vector<U32> mazes;
  for (U32 open = 0; open < U32{1} << walls.size(); ++open) {
    // With one passage fewer than it has cells, a maze is perfect if it has no loop.
    if (std::cmp_not_equal(std::popcount(open) + 1, space.cellCount())) continue;
    std::vector<Cell> regions(space.cellCount());
    std::iota(regions.begin(), regions.end(), 0);
    bool hasLoop = false;
    for (std::size_t wall = 0; wall < walls.size(); ++wall) {
      if ((open >> wall & 1U) == 0) continue;
      const Cell one = regions[walls[wall].cell];
      const Cell other = regions[space.neighbour(walls[wall].cell, walls[wall].port)];
      hasLoop = hasLoop || one == other;
      std::ranges::replace(regions, one, other);
    }
    if (!hasLoop) mazes.push_back(open);
  }
  return mazes;
}

std::optional<Grid> tinyGridLike(Grid grid) {
  constexpr std::size_t kEnoughMazes = 30;
  constexpr std::size_t kMostMazes = 600;
  if (grid.graph) return std::nullopt;
  const ShapeInfo& info = grid.info();
  const auto wallsAt = [&](Size size) {
    return innerWalls(Space(Grid{grid.shape, size, grid.floors, grid.weave, grid.key})).size();
  };
  Size& size = grid.size;
  size = info.hasOneSize
             ? info.smallest
             : Size{std::max(info.smallest.width, 2U), std::max(info.smallest.height, 2U)};
  // It grows as a square would, a column and then a row.
  while (wallsAt(size) <= kMostTinyWalls) {
    if (const std::size_t mazes = allPerfectMazes(Space(grid)).size(); mazes >= kEnoughMazes)
      return mazes <= kMostMazes ? std::optional(grid) : std::nullopt;
    const Size taller{size.width + (info.hasOneSize ? 1 : 0), size.height + 1};
    const bool isWide = size.width > size.height && wallsAt(taller) < kMostTinyWalls;
    size = isWide || info.hasOneSize ? taller : Size{size.width + 1, size.height};
  }
  return std::nullopt;
}

Fairness fairnessOf(std::span<const U32> counts) {
  const double expected =
      std::accumulate(counts.begin(), counts.end(), 0.0) / static_cast<double>(counts.size());
  double chiSquared = 0;
  for (const U32 count : counts) chiSquared += (count - expected) * (count - expected) / expected;
  return {chiSquared, counts.size() - 1, chanceOfAtLeast(chiSquared, counts.size() - 1)};
}

}  // namespace clew
