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
  return std::max(0.0, 1 - sum * std::exp(shape * std::log(x) - x) / std::tgamma(shape));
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

Size tinySize(Shape shape) {
  constexpr std::size_t kEnoughMazes = 30;
  const bool hasRings = infoOf(shape).has(Capability::Rings);
  Size size{2, 2};
  // It grows as a square would, a column and then a row.
  while (allPerfectMazes(Space(shape, size)).size() < kEnoughMazes) {
    const Size taller{size.width + (hasRings ? 1 : 0), size.height + 1};
    const bool isWide =
        size.width > size.height && innerWalls(Space(shape, taller)).size() < kMostTinyWalls;
    size = isWide || hasRings ? taller : Size{size.width + 1, size.height};
  }
  return size;
}

Fairness fairnessOf(std::span<const U32> counts) {
  const double expected =
      std::accumulate(counts.begin(), counts.end(), 0.0) / static_cast<double>(counts.size());
  double chiSquared = 0;
  for (const U32 count : counts) chiSquared += (count - expected) * (count - expected) / expected;
  return {chiSquared, counts.size() - 1, chanceOfAtLeast(chiSquared, counts.size() - 1)};
}

}  // namespace clew
