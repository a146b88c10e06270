#include "features/lab/bias.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/scenes.hpp"

namespace clew::test {
namespace {

Grid tinyOf(Shape shape) { return tinyGridLike({shape, {}}).value_or(Grid{}); }

std::vector<U32> countsOf(const std::string& generator, Shape shape) {
  const std::vector<U32> mazes = allPerfectMazes(Space(tinyOf(shape)));
  const Pick pick = sceneOf("gen=" + generator).panes[0].generator;
  Census census(pick, tinyOf(shape), 20 * static_cast<U32>(mazes.size()));
  census.countSome(Deadline::never());
  std::vector<U32> counts(mazes.size());
  std::ranges::transform(mazes, counts.begin(), [&](U32 maze) { return census.timesMade(maze); });
  EXPECT_EQ(std::accumulate(counts.begin(), counts.end(), 0U), census.seeds())
      << "it made a maze that is not listed";
  return counts;
}

TEST(Bias, ListsAsManyMazesAsThereAreSpanningTrees) {
  EXPECT_EQ(allPerfectMazes(Space(Shape::Square, {3, 2})).size(), 15);
  EXPECT_EQ(allPerfectMazes(Space(tinyOf(Shape::Square))).size(), 192);
  // Two rings are a wheel with six spokes.
  EXPECT_EQ(allPerfectMazes(Space(tinyOf(Shape::Polar))).size(), 320);
  // The faces of a cube touch as the corners of an octahedron do.
  EXPECT_EQ(allPerfectMazes(Space(tinyOf(Shape::Cube))).size(), 384);
  EXPECT_FALSE(tinyGridLike({Shape::Torus, {}})) << "its smallest has 11,664";
}

TEST(Bias, ChancesMatchTheTablesOfChiSquared) {
  // With one degree of freedom the 5% point is 3.841, and with two the chance is e to the -x/2.
  EXPECT_NEAR(fairnessOf(std::vector<U32>{5098, 4902}).chiSquared, 3.8416, 1e-9);
  EXPECT_NEAR(fairnessOf(std::vector<U32>{5098, 4902}).chance, 0.05, 1e-4);
  EXPECT_NEAR(fairnessOf(std::vector<U32>{20, 10, 30}).chance, std::exp(-5.0), 1e-9);
  // With 500 degrees of freedom, chi-squared is above 500 with a chance of 0.4916.
  std::vector<U32> many(501, 100);
  for (std::size_t i = 0; i < 500; ++i) many[i] = i % 2 == 0 ? 90 : 110;
  EXPECT_NEAR(fairnessOf(many).chance, 0.4916, 1e-4);
  EXPECT_EQ(fairnessOf(std::vector<U32>{7, 7, 7}).chance, 1);
  EXPECT_EQ(fairnessOf(std::vector<U32>{90'000, 0, 0}).chance, 0);
}

TEST(Bias, TellsUniformGeneratorsFromTheOthers) {
  for (const Shape shape : {Shape::Square, Shape::Hex, Shape::Triangle, Shape::Polar,
                            Shape::Cylinder, Shape::Mobius, Shape::Cube, Shape::Voronoi}) {
    EXPECT_GT(fairnessOf(countsOf("wilson", shape)).chance, 0.001) << infoOf(shape).id;
    EXPECT_LT(fairnessOf(countsOf("backtracker", shape)).chance, 0.001) << infoOf(shape).id;
  }
  EXPECT_LT(fairnessOf(countsOf("eller", Shape::Square)).chance, 0.001);
  // The binary tree has a choice in four cells.
  EXPECT_EQ(std::ranges::count(countsOf("binary-tree", Shape::Square), 0), 192 - 16);
}

TEST(Bias, CountsTheWallsThatTheSameSeedsOpen) {
  const Space space(Shape::Hex, {5, 4});
  Census census(sceneOf("gen=prim").panes[0].generator, {Shape::Hex, {5, 4}}, 30);
  while (!census.countSome(Deadline::in(0))) continue;
  const std::vector<Side> walls = innerWalls(space);
  std::vector<U32> opened(walls.size());
  for (int seed = 1; seed <= 30; ++seed) {
    const auto pane = carved("shape=hex&size=5x4&gen=prim&seed=" + std::to_string(seed));
    for (std::size_t wall = 0; wall < walls.size(); ++wall)
      opened[wall] += pane->maze().passages(walls[wall].cell).has(walls[wall].port) ? 1U : 0U;
  }
  EXPECT_EQ(census.opened(), opened);
  EXPECT_EQ(std::accumulate(opened.begin(), opened.end(), 0U), 30 * 19);
}

}  // namespace
}  // namespace clew::test
