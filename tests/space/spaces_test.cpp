// What is particular to seams, floors, solids and Voronoi's cells.

#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "scene/link.hpp"
#include "space/geometry.hpp"
#include "support/command.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

/// By Kirchhoff's theorem: the determinant of the Laplacian, without one row and column.
double spanningTreesOf(const Space& space) {
  const Cell size = space.cellCount() - 1;
  std::vector rows(size, std::vector<double>(size + 1));
  for (Cell cell = 0; cell < size; ++cell) {
    rows[cell][cell] = space.ports(cell).size();
    for (const Port port : space.ports(cell)) rows[cell][space.neighbour(cell, port)] -= 1;
  }
  double determinant = 1;
  for (Cell pivot = 0; pivot < size; ++pivot) {
    determinant *= rows[pivot][pivot];
    for (Cell row = pivot + 1; row < size; ++row) {
      const double factor = rows[row][pivot] / rows[pivot][pivot];
      for (Cell column = pivot; column < size; ++column)
        rows[row][column] -= factor * rows[pivot][column];
    }
  }
  return std::round(determinant);
}

class CountedSpace : public testing::TestWithParam<std::pair<const char*, int>> {};

TEST_P(CountedSpace, HasItsPublishedNumberOfMazesAndWilsonMakesThemEvenly) {
  const auto [link, mazes] = GetParam();
  PanePlan plan = PanePlan::of(sceneOf(std::string(link) + "&gen=wilson"), 0);
  const Space space(plan.blueprint.grid());
  EXPECT_EQ(spanningTreesOf(space), mazes);
  // Of many mazes a sample has only some, but Pearson's statistic still tells if they are even.
  const int seeds = std::min(25 * mazes, 8000);
  std::map<std::string, int> counts;
  for (int seed = 0; seed < seeds; ++seed) {
    plan.blueprint.seed = std::to_string(seed);
    Pane pane(plan, 0, &space);
    pane.runTo({Carving, kEnd});
    ++counts[pane.maze().hash()];
  }
  double chiSquared = -seeds;
  for (const auto& [hash, count] : counts) chiSquared += 1.0 * count * count * mazes / seeds;
  EXPECT_NEAR(chiSquared, mazes - 1, 4 * std::sqrt(2.0 * mazes));
  if (mazes < 400) EXPECT_EQ(counts.size(), mazes);
}

INSTANTIATE_TEST_SUITE_P(
    Spaces, CountedSpace,
    testing::Values(std::pair{"size=3x2&wrap=cylinder", 75},
                    std::pair{"size=3x3&wrap=cylinder", 1728},
                    std::pair{"size=3x2&wrap=mobius", 81}, std::pair{"size=3x3&wrap=mobius", 2160},
                    std::pair{"size=3x3&wrap=torus", 11664},
                    std::pair{"size=3x3&wrap=klein", 12096}, std::pair{"size=2x2&floors=2", 384},
                    std::pair{"size=2x2&floors=3", 31500}, std::pair{"shape=cube&size=1", 384}));

TEST(Spaces, EachPointOfAVoronoiCellIsNearestToItsOwnSite) {
  const Space space(sceneOf("shape=voronoi&size=12x9").blueprint.grid());
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    for (const Segment& side : rimOf(space, cell)) {
      for (Cell other = 0; other < space.cellCount(); ++other)
        ASSERT_LE(lengthOf(side.from - centreOf(space, cell)),
                  lengthOf(side.from - centreOf(space, other)) + 1e-9);
    }
  }
  EXPECT_NE(centreOf(space, 5),
            centreOf(Space(sceneOf("shape=voronoi&size=12x9&seed=other").blueprint.grid()), 5));
}

TEST(Spaces, AHigherWeaveHasMoreTunnels) {
  const auto tunnels = [](const std::string& weave) {
    const auto pane = carved("size=30x20&weave=" + weave);
    int count = 0;
    for (Cell cell = 0; cell < pane->space().cellCount(); ++cell) {
      for (const Port port : pane->maze().passages(cell))
        count += isFlush(pane->space(), cell, port) ? 0 : 1;
    }
    return count / 2;
  };
  EXPECT_EQ(tunnels("0"), 0);
  EXPECT_GT(tunnels("20"), 10);
  EXPECT_GT(tunnels("100"), 3 * tunnels("20"));
}

TEST(Spaces, APlaceOnFloorsHasThreeNumbersAndStairsAreOneMove) {
  const auto pane = solved("size=1x1&floors=4&start=0,0,3&goal=0,0,1");
  EXPECT_EQ(pane->length(), 2);
  EXPECT_NE(sceneToLink(sceneOf("size=3x3&floors=4&start=1,2,3")).find("start=1,2,3"),
            std::string::npos);
}

TEST(Spaces, WhatCannotGoTogetherIsRefusedByName) {
  for (const auto& [link, cause] :
       std::map<std::string, std::string>{{"shape=hex&wrap=torus", "only on the shape square"},
                                          {"wrap=torus&floors=2", "not both"},
                                          {"floors=17", "1 to 16"},
                                          {"wrap=torus&size=2x9", "at least 3x3"},
                                          {"shape=cube&size=300", "too large"},
                                          {"shape=cube&gen=eller", "does not work"},
                                          {"floors=2&start=0,0,2", "z from 0 to 1"},
                                          {"shape=graph&terrain=1", "own costs"},
                                          {"shape=graph&goal=Paris", "name of a node"}}) {
    const Result result = clew("generate --link " + link);
    EXPECT_EQ(result.status, 2) << link;
    EXPECT_NE(result.notices.find(cause), std::string::npos) << result.notices;
  }
}

TEST(Spaces, CountWritesALineForEachOfTheWorksheetsSeeds) {
  const std::string flags = "generate --format graph --shape cube --size 2 --seed oak";
  EXPECT_EQ(clew(flags + " --count 3").out,
            clew(flags).out + clew(flags + "-2").out + clew(flags + "-3").out);
  EXPECT_EQ(clew(flags + " --count 100001").status, 2);
}

}  // namespace
}  // namespace clew::test
