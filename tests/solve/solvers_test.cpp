#include <gtest/gtest.h>

#include <set>

#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

/// Checks a solver's answer against the reference, as far as a guarantee goes.
void expectAnswer(const std::string& link, Guarantee guarantee) {
  SCOPED_TRACE(link);
  const auto pane = solved(link);
  if (pane->outcome() == Outcome::GaveUp && guarantee == Guarantee::MayGiveUp) return;
  ASSERT_EQ(pane->outcome(), Outcome::Solved);

  const Cell start = pane->tally()[Tally::Start];
  const Cell goal = pane->tally()[Tally::Goal];
  const std::span<const Cell> path = pane->path();
  EXPECT_EQ(path.front(), start);
  EXPECT_EQ(path.back(), goal);
  EXPECT_EQ(std::set(path.begin(), path.end()).size(), path.size()) << "it has a loop";

  const Graph graph(*pane);
  const double cost = graph.costOf(path);
  EXPECT_NEAR(pane->length().value_or(-1), cost, 1e-6);
  if (guarantee == Guarantee::Cheapest) EXPECT_NEAR(cost, graph.distancesFrom(start)[goal], 1e-6);
  if (guarantee == Guarantee::FewestMoves) {
    EXPECT_EQ(path.size() - 1, graph.distancesFrom(start, true)[goal]);
  }
}

class EverySolver : public testing::TestWithParam<Case> {};

TEST_P(EverySolver, KeepsItsGuarantee) {
  for (int seed = 0; seed < 12; ++seed) {
    for (const char* extra : {"", "&loops=40&ends=farthest", "&loops=100", "&loops=100&goal=2,3"}) {
      expectAnswer(GetParam().link(seed) + extra, GetParam().algorithm->guarantee);
    }
  }
}

TEST_P(EverySolver, FindsAValidPathWithEachOption) {
  const Guarantee guarantee = std::min(GetParam().algorithm->guarantee, Guarantee::FindsPath);
  int seed = 0;
  for (const std::string& variant : optionVariants(GetParam())) {
    expectAnswer(GetParam().link(++seed) + "&loops=70&ends=farthest&solve=" + variant, guarantee);
  }
  expectAnswer(GetParam().link(0) + "&ends=longest", guarantee);
}

TEST_P(EverySolver, GivesLengthZeroWhenTheStartIsTheGoal) {
  const auto pane = solved(GetParam().link(1) + "&start=2,2&goal=2,2");
  EXPECT_EQ(pane->outcome(), Outcome::Solved);
  EXPECT_EQ(pane->length(), 0);
}

INSTANTIATE_TEST_SUITE_P(Registry, EverySolver, testing::ValuesIn(solverCases()), kCaseName);

TEST(Solvers, AStepIsOneCellExpanded) {
  for (const std::string solver : {"bfs", "dfs", "astar", "greedy"}) {
    const auto pane = solved("loops=50&solve=" + solver);
    EXPECT_EQ(pane->track().stepsInto(Solving), pane->tally()[Tally::Visited]) << solver;
  }
}

TEST(Solvers, TheFrontierCountIsTheCellsMarkedAsFrontier) {
  for (const std::string solver : {"bfs", "dfs", "astar", "greedy"}) {
    Pane pane(PanePlan::of(sceneOf("size=12x9&loops=100&solve=" + solver), 0));
    Word peak = 0;
    for (Step step = 1; pane.outcome() == Outcome::Undecided; ++step) {
      pane.runTo({Solving, step});
      Word marked = 0;
      for (Cell cell = 0; cell < pane.grid().cellCount(); ++cell) {
        marked += pane.maze().markOf(cell) == Mark::Frontier ? 1U : 0U;
      }
      ASSERT_EQ(pane.tally()[Tally::Frontier], marked) << solver;
      peak = std::max(peak, marked);
    }
    EXPECT_EQ(pane.tally()[Tally::PeakFrontier], peak) << solver;
  }
}

TEST(Solvers, NeighbourOrderDecidesBetweenEqualPaths) {
  // With its dead ends opened, a maze of 2 x 2 is a ring. Cell 1 is to the right and 2 below.
  for (const std::string solver : {"bfs", "dfs"}) {
    EXPECT_EQ(solved("size=2x2&loops=100&solve=" + solver + ":order=rdlu")->path()[1], 1);
    EXPECT_EQ(solved("size=2x2&loops=100&solve=" + solver + ":order=drlu")->path()[1], 2);
  }
  EXPECT_EQ(solved("size=2x2&loops=100&solve=astar:ties=oldest")->path()[1], 1);
  EXPECT_EQ(solved("size=2x2&loops=100&solve=astar:ties=newest")->path()[1], 2);
}

TEST(Solvers, TestingOnAddingStopsBeforeTheGoalIsTaken) {
  for (const std::string solver : {"bfs", "dfs", "astar", "greedy"}) {
    EXPECT_EQ(solved("size=5x1&solve=" + solver)->tally()[Tally::Visited], 5);
    EXPECT_EQ(solved("size=5x1&solve=" + solver + ":test=add")->tally()[Tally::Visited], 4);
  }
}

TEST(Solvers, BreadthFirstCanFloodEverything) {
  EXPECT_EQ(solved("size=9x8&goal=0,1&solve=bfs:until=all")->tally()[Tally::Visited], 72);
}

TEST(Solvers, AHeavierHeuristicVisitsFewerCells) {
  const auto visited = [](const std::string& weight) {
    return solved("size=60x60&gen=wilson&loops=100&goal=40,40&solve=astar:weight=" + weight)
        ->tally()[Tally::Visited];
  };
  EXPECT_GT(visited("0"), visited("1"));
  EXPECT_GT(visited("1"), visited("1.5"));
  EXPECT_GT(visited("1"), visited("5"));
}

}  // namespace
}  // namespace clew::test
