#include <gtest/gtest.h>

#include <set>

#include "algorithms/generate/registry.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "algorithms/solve/registry.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

/// Checks a solver's answer against the reference, as far as a guarantee goes.
void expectAnswer(const std::string& link, Guarantee guarantee) {
  SCOPED_TRACE(link);
  const auto pane = solved(link);
  const Algorithm& solver = *pane->plan().solver.algorithm;
  const Graph graph(*pane);
  // On a small maze without loops, only Pledge has any excuse.
  const bool excused = solver.mayGiveUp && (!graph.isTree() || solver.id == "pledge");
  if (pane->outcome() == Outcome::GaveUp && excused) return;
  ASSERT_EQ(pane->outcome(), Outcome::Solved);

  const Cell start = pane->tally()[Tally::Start];
  const Cell goal = pane->tally()[Tally::Goal];
  const std::span<const Cell> path = pane->path();
  EXPECT_EQ(path.front(), start);
  EXPECT_EQ(path.back(), goal);
  EXPECT_EQ(std::set(path.begin(), path.end()).size(), path.size()) << "it has a loop";

  const double cost = graph.costOf(path);
  EXPECT_LT(cost, kUnreachable);
  if (!solver.isAnyAngle) EXPECT_NEAR(pane->length().value_or(-1), cost, 1e-6);
  if (guarantee == Guarantee::Cheapest ||
      (guarantee == Guarantee::Shortest && !pane->costs().hasTerrain())) {
    EXPECT_NEAR(cost, graph.distancesFrom(start)[goal], 1e-6);
  }
  if (guarantee == Guarantee::FewestMoves) {
    EXPECT_EQ(path.size() - 1, graph.distancesFrom(start, true)[goal]);
  }
}

class EverySolver : public testing::TestWithParam<Case> {};

TEST_P(EverySolver, KeepsItsGuarantee) {
  for (int seed = 0; seed < 12; ++seed) {
    for (const std::string& extra :
         std::vector<std::string>{"", "&loops=40&ends=farthest", "&loops=100",
                                  "&loops=100&goal=2,3", "&loops=100" + GetParam().rough()}) {
      expectAnswer(GetParam().link(seed) + extra, GetParam().algorithm->guarantee);
    }
  }
}

TEST_P(EverySolver, StaysOptimalWithEachHeuristicOrderAndTie) {
  const Guarantee guarantee = GetParam().algorithm->guarantee;
  int seed = 100;
  for (const std::string& variant : optionVariants(GetParam())) {
    const bool tradesOptimality = variant.ends_with("weight=10") || variant.ends_with("test=add");
    const std::string link = GetParam().link(++seed) + "&loops=100&ends=farthest&solve=" + variant;
    expectAnswer(link, tradesOptimality ? Guarantee::FindsPath : guarantee);
  }
  expectAnswer(GetParam().link(0) + "&ends=longest" + GetParam().rough(), guarantee);
}

TEST_P(EverySolver, SaysSoWhenThereIsNoPath) {
  // The mouse takes ten million steps to give up, so once is enough.
  const bool isMouse = GetParam().algorithm->id == "random-mouse";
  for (int seed = 0; seed < (isMouse ? 1 : 6); ++seed) {
    const std::string link = GetParam().link(seed) + "&ends=corners";
    const auto whole = solved(link + "&solve=bfs");
    const Space& space = whole->space();
    // A cell of the solution is walled up. Elsewhere than on squares, the mouse gets the start.
    const std::span<const Cell> path = whole->path();
    Cell cut = path[1 + static_cast<std::size_t>(seed) * 7 % (path.size() - 2)];
    if (space.shape() == Shape::Digraph) cut = path.back();
    if (isMouse && space.shape() != Shape::Square && !space.has(Capability::Tiles))
      cut = path.front();
    PanePlan plan = PanePlan::of(sceneOf(link), 0);
    for (const Port port : space.ports(cut)) {
      const Side owner = space.has(Capability::Tiles) ? Side{cut, kEast} : space.ownerOf(cut, port);
      plan.edits = combined(plan.edits,
                            {{owner.cell, static_cast<std::uint8_t>(1U << Space::rankOf(owner))}});
    }
    // IDA* would try each of the graph's countless ways first.
    if (space.shape() == Shape::Digraph && GetParam().algorithm->id == "ida-star")
      plan.ends = {EndsRule::ByHand, {cut, 0}, {0, 0}};
    Pane pane(plan);
    pane.runTo({Solving, kEnd});
    const bool gaveUp = pane.outcome() == Outcome::GaveUp && GetParam().algorithm->mayGiveUp;
    EXPECT_TRUE(pane.outcome() == Outcome::NoPath || gaveUp) << seed;
    EXPECT_TRUE(pane.path().empty());
    EXPECT_FALSE(pane.length());
  }
}

TEST_P(EverySolver, GivesLengthZeroWhenTheStartIsTheGoal) {
  const auto pane = solved(GetParam().link(1) + "&start=2,2&goal=2,2");
  EXPECT_EQ(pane->outcome(), Outcome::Solved);
  EXPECT_EQ(pane->length(), 0);
}

TEST_P(EverySolver, ReachesAGoalOfSeveralAndIfItPromisesTheNearest) {
  const Algorithm& solver = *GetParam().algorithm;
  for (int seed = 0; seed < 12; ++seed) {
    const std::string link = GetParam().link(seed) + "&start=0,0&goal=2,3&goals=3,3:1,2" +
                             (seed % 3 == 0 ? "" : "&loops=70") +
                             (seed % 3 == 1 ? GetParam().rough() : "");
    SCOPED_TRACE(link);
    const auto pane = solved(link);
    if (pane->outcome() == Outcome::GaveUp && solver.mayGiveUp) continue;
    ASSERT_EQ(pane->outcome(), Outcome::Solved);
    const Graph graph(*pane);
    const std::span<const Cell> path = pane->path();
    EXPECT_EQ(std::ranges::count(pane->goals(), path.back()), 1);
    if (!solver.isAnyAngle) EXPECT_NEAR(pane->length().value_or(-1), graph.costOf(path), 1e-6);

    const bool byMoves = solver.guarantee == Guarantee::FewestMoves;
    const std::vector<double> distances = graph.distancesFrom(path.front(), byMoves);
    double nearest = kUnreachable;
    for (const Cell goal : pane->goals()) nearest = std::min(nearest, distances[goal]);
    if (byMoves) EXPECT_EQ(path.size() - 1, nearest);
    if (solver.guarantee == Guarantee::Cheapest ||
        (solver.guarantee == Guarantee::Shortest && seed % 3 != 1))
      EXPECT_NEAR(graph.costOf(path), nearest, 1e-6);
  }
}

INSTANTIATE_TEST_SUITE_P(Registry, EverySolver, testing::ValuesIn(solverCases()), kCaseName);

TEST(Solvers, KeepTheirGuaranteesOnOpenTilesWithAndWithoutDiagonals) {
  for (const Case& solver : solverCases()) {
    if (solver.shape != Shape::Tile) continue;
    // Open rooms are where IDA* is exponential, and where jump point search has its hard cases.
    const std::string size = solver.algorithm->id == "ida-star" ? "&size=8x7" : "&size=40x30";
    const int seeds = solver.algorithm->id == "jps" ? 120 : 4;
    for (int seed = 0; seed < seeds; ++seed) {
      const std::string link =
          solver.link(seed) + size + "&ends=farthest&diagonal=" + std::to_string(seed % 2);
      for (const char* extra :
           {"&gen=dungeon&loops=50", "&gen=cave:rock=30:rounds=0", "&gen=cave:rock=40&terrain=1"}) {
        expectAnswer(link + extra, solver.algorithm->guarantee);
      }
    }
  }
}

TEST(Solvers, OnlyFourMayGiveUp) {
  std::set<std::string_view> ids;
  for (const Algorithm& solver : solvers()) {
    if (solver.mayGiveUp) ids.insert(solver.id);
  }
  EXPECT_EQ(ids,
            (std::set<std::string_view>{"ida-star", "wall-follower", "pledge", "random-mouse"}));
}

TEST(Heuristics, NeverFallByMoreThanAMoveCosts) {
  const Option option = kHeuristic;
  for (const Case& solver : solverCases()) {
    if (solver.algorithm->id != "astar") continue;
    const auto pane =
        carved(solver.link(1) +
               (solver.shape == Shape::Tile ? "&gen=cave:rock=20&diagonal=1" : "&loops=100"));
    const Space& space = pane->space();
    for (std::size_t kind = 0; kind < option.choices.size(); ++kind) {
      if (!infoOf(solver.shape).meets(option.choices[kind].needs)) continue;
      for (Cell target = 0; target < space.cellCount(); target += 7) {
        const Heuristic estimate(space, pane->costs(), static_cast<Heuristic::Kind>(kind),
                                 {&target, 1});
        ASSERT_EQ(estimate(target), 0);
        for (Cell cell = 0; cell < space.cellCount(); ++cell) {
          for (const Port port : space.ports(cell) | pane->maze().passages(cell)) {
            const Cell next = space.neighbour(cell, port);
            ASSERT_LE(estimate(cell),
                      estimate(next) + pane->costs().of({cell, port, next}) * estimate.parts())
                << solver << " " << option.choices[kind].id;
          }
        }
      }
    }
  }
}

TEST(Solvers, TerrainPartsDijkstraFromBreadthFirst) {
  int cheaper = 0;
  for (int seed = 0; seed < 8; ++seed) {
    const std::string link = "loops=100&gen=wilson&terrain=1&seed=" + std::to_string(seed);
    cheaper +=
        solved(link + "&solve=dijkstra")->length() < solved(link + "&solve=bfs")->length() ? 1 : 0;
  }
  EXPECT_GE(cheaper, 6);
}

TEST(Solvers, AStepIsOneCellExpanded) {
  for (const std::string solver :
       {"bfs", "dfs", "dijkstra", "astar", "greedy", "bidirectional-bfs", "bidirectional-astar"}) {
    const auto pane = solved("loops=50&solve=" + solver);
    EXPECT_EQ(pane->track().stepsInto(Solving), pane->tally()[Tally::Visited]) << solver;
  }
}

TEST(Solvers, TheFrontierCountIsTheCellsMarkedAsFrontier) {
  for (const std::string solver : {"bfs", "dfs", "astar", "greedy"}) {
    Pane pane(PanePlan::of(sceneOf("size=12x9&loops=100&solve=" + solver), 0));
    U32 peak = 0;
    for (Step step = 1; pane.outcome() == Outcome::Undecided; ++step) {
      pane.runTo({Solving, step});
      U32 marked = 0;
      for (Cell cell = 0; cell < pane.space().cellCount(); ++cell) {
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
