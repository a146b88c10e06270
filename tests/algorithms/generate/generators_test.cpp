#include <gtest/gtest.h>

#include <map>
#include <set>

#include "algorithms/generate/registry.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

class EveryGenerator : public testing::TestWithParam<Case> {
 protected:
  static void expectGuarantee(const std::string& link) {
    SCOPED_TRACE(link);
    const auto pane = carved(link);
    const Graph graph(*pane);
    ASSERT_TRUE(graph.isSymmetric());
    EXPECT_TRUE(graph.isConnected());
    EXPECT_TRUE(graph.isTree() || GetParam().algorithm->guarantee == Guarantee::Connected);
    if (GetParam().shape != Shape::Tile) {
      EXPECT_EQ(graph.openCells().size(), pane->space().cellCount());
    }
    EXPECT_TRUE(pane->maze().isOpen(pane->tally()[Tally::Start]));
    EXPECT_TRUE(pane->maze().isOpen(pane->tally()[Tally::Goal]));
  }
};

TEST_P(EveryGenerator, KeepsItsGuaranteeAtEverySize) {
  const Size least = GetParam().algorithm->smallest;
  const Size shapeLeast = infoOf(GetParam().shape).smallest;
  for (const Size more :
       {Size{0, 0}, Size{0, 8}, Size{8, 0}, Size{1, 1}, Size{2, 2}, Size{23, 15}}) {
    std::string size = std::to_string(std::max(least.height, shapeLeast.height) + more.height);
    if (!infoOf(GetParam().shape).hasOneSize) {
      size.insert(0, std::to_string(std::max(least.width, shapeLeast.width) + more.width) + "x");
    }
    for (int seed = 0; seed < 4; ++seed) expectGuarantee(GetParam().link(seed) + "&size=" + size);
  }
}

TEST_P(EveryGenerator, HeedsEachOptionAndKeepsItsGuarantee) {
  std::set<std::string> hashes;
  for (const std::string& variant : optionVariants(GetParam())) {
    expectGuarantee(GetParam().link(1) + "&gen=" + variant);
    hashes.insert(carved(GetParam().link(1) + "&gen=" + variant)->maze().hash());
  }
  const std::size_t options = GetParam().algorithm->options.size();
  EXPECT_GE(hashes.size(), options == 0 ? 0 : options + 1);
}

TEST_P(EveryGenerator, DependsOnTheSeedAndOnNothingThatFollows) {
  const std::string hash = carved(GetParam().link(1))->maze().hash();
  EXPECT_EQ(solved(GetParam().link(1) + "&solve=dfs&ends=farthest")->maze().hash(), hash);
  EXPECT_NE(carved(GetParam().link(2))->maze().hash(), hash);
}

INSTANTIATE_TEST_SUITE_P(Registry, EveryGenerator, testing::ValuesIn(generatorCases()), kCaseName);

TEST(Generators, PrimAndKruskalGiveTheSameMaze) {
  for (const Case& kruskal : generatorCases()) {
    if (kruskal.algorithm->id != "kruskal") continue;
    for (int seed = 0; seed < 20; ++seed) {
      EXPECT_EQ(carved(kruskal.link(seed))->maze().hash(),
                carved(kruskal.link(seed) + "&gen=prim")->maze().hash());
    }
  }
}

/// Pearson's statistic for the hypothesis that all 192 mazes of 3 x 3 are equally likely.
double chiSquared(std::string_view generator) {
  constexpr int kMazes = 192;
  constexpr double kExpected = 50;
  PanePlan plan = PanePlan::of(sceneOf("size=3x3&gen=" + std::string(generator)), 0);
  std::map<std::string, int> counts;
  for (int seed = 0; seed < kMazes * static_cast<int>(kExpected); ++seed) {
    plan.blueprint.seed = std::to_string(seed);
    Pane pane(plan);
    pane.runTo({Carving, kEnd});
    ++counts[pane.maze().hash()];
  }
  double sum = kExpected * (kMazes - static_cast<double>(counts.size()));
  for (const auto& [hash, count] : counts)
    sum += (count - kExpected) * (count - kExpected) / kExpected;
  return sum;
}

// With 191 degrees of freedom, a fair generator passes this 999 times in 1,000.
constexpr double kChiSquaredLimit = 257;

TEST(Generators, ThoseThatClaimToBeUniformAre) {
  int checked = 0;
  for (const Algorithm& generator : generators()) {
    if (generator.guarantee != Guarantee::Uniform) continue;
    EXPECT_LT(chiSquared(generator.id), kChiSquaredLimit) << generator.id;
    ++checked;
  }
  EXPECT_EQ(checked, 2);
}

TEST(Generators, TheUniformityTestCatchesASlightBias) {
  EXPECT_GT(chiSquared("kruskal"), kChiSquaredLimit);
}

TEST(Generators, TheBacktrackerStartsAnywhereAndRetreatsAllTheWayHome) {
  std::set<Cell> homes;
  for (int seed = 0; seed < 12; ++seed) {
    Pane pane(PanePlan::of(sceneOf("size=6x5&gen=backtracker&seed=" + std::to_string(seed)), 0));
    pane.runTo({Carving, 1});
    const Cell home = pane.tally()[Tally::Head];
    homes.insert(home);
    pane.runTo({Carving, 59});  // One step to begin, then 29 forward and 29 back.
    EXPECT_EQ(pane.tally()[Tally::Head], home);
    EXPECT_EQ(pane.run()->route()->size(), 1);
    pane.runTo({Carving, kEnd});
    EXPECT_EQ(pane.track().step(), 60);
  }
  EXPECT_GT(homes.size(), 6);
}

TEST(Loops, OpenThatShareOfDeadEndsAndOnlyAddToALowerShare) {
  const std::string link = "size=40x30&gen=wilson&loops=";
  auto fewer = carved(link + "0");
  const auto deadEnds = static_cast<double>(Graph(*fewer).deadEnds());
  for (const int percent : {1, 25, 50, 99, 100}) {
    auto pane = carved(link + std::to_string(percent));
    // The last wall to go may open two dead ends at once.
    const double left = deadEnds * (100 - percent) / 100;
    EXPECT_NEAR(static_cast<double>(Graph(*pane).deadEnds()), left - 0.5, 1);
    for (Cell cell = 0; cell < pane->space().cellCount(); ++cell) {
      ASSERT_TRUE((fewer->maze().passages(cell) - pane->maze().passages(cell)).empty());
    }
    fewer = std::move(pane);
  }
  EXPECT_EQ(Graph(*fewer).deadEnds(), 0);
}

TEST(Loops, LeaveASingleCorridorAlone) {
  EXPECT_TRUE(Graph(*carved("size=1x9&loops=100")).isTree());
}

}  // namespace
}  // namespace clew::test
