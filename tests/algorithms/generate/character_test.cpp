// What makes each generator itself, beyond giving a valid maze.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "runtime/report.hpp"
#include "space/compass.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

double deadEndShare(const std::string& generator) {
  return static_cast<double>(Graph(*carved("size=120x120&gen=" + generator)).deadEnds()) /
         (120 * 120);
}

std::int64_t countOf(const Pane& pane, std::string_view name) {
  for (const auto& container : pane.run()->containers()) {
    if (container->name() == name) return container->count();
  }
  return -1;
}

TEST(Character, DeadEndSharesMatchTheory) {
  EXPECT_NEAR(deadEndShare("wilson"), 0.2945, 0.008);
  EXPECT_NEAR(deadEndShare("aldous-broder"), 0.2945, 0.008);
  EXPECT_NEAR(deadEndShare("binary-tree"), 0.25, 0.008);
  EXPECT_NEAR(deadEndShare("water-test"), deadEndShare("kruskal"), 0.01);
}

TEST(Character, TheThreePrimsDiffer) {
  EXPECT_LT(deadEndShare("prim") + 0.01, deadEndShare("random-traversal"));
  EXPECT_LT(deadEndShare("random-traversal") + 0.01, deadEndShare("prim-frontier"));
}

TEST(Character, TheGrowingTreeRangesFromBacktrackerToFlood) {
  EXPECT_NEAR(deadEndShare("growing-tree:random=0"), deadEndShare("backtracker"), 0.01);
  EXPECT_GT(deadEndShare("growing-tree:newest=0"), 0.25);

  // Always taking the oldest cell is a breadth-first search, so every way to its root is direct.
  Pane pane(PanePlan::of(sceneOf("size=15x12&gen=growing-tree:newest=0:random=0:oldest=1"), 0));
  pane.runTo({Carving, 1});
  const Cell root = pane.tally()[Tally::Head];
  pane.runTo({Carving, kEnd});
  const std::vector<double> distances = Graph(pane).distancesFrom(root);
  for (Cell cell = 0; cell < distances.size(); ++cell)
    ASSERT_EQ(distances[cell], pane.space().distance(root, cell));
}

TEST(Character, EllersSetsAreWhatItsPassagesConnect) {
  constexpr U32 kWidth = 9;
  Timeline timeline(sceneOf("size=9x8&gen=eller"));
  Random random("steps", Stream::Carving);
  for (int round = 0; round < 200; ++round) {
    goTo(timeline, 1 + random.below(15 * kWidth), round % 2 == 0 ? 0 : 1000);
    const Pane& pane = timeline.pane(0);
    const Cell row = pane.tally()[Tally::BandFirst];
    const DisjointSets& sets = *pane.run()->sets();
    std::set<U32> roots;
    for (U32 x = 0; x < kWidth; ++x) {
      const std::vector<double> distances = Graph(pane).distancesFrom(row + x);
      for (U32 other = 0; other < x; ++other)
        ASSERT_EQ(sets.rootOf(x) == sets.rootOf(other), std::isfinite(distances[row + other]));
      roots.insert(sets.rootOf(x));
    }
    ASSERT_EQ(countOf(pane, "sets in the row"), roots.size());
  }
}

TEST(Character, StraightnessMakesStraights) {
  const auto straights = [](const std::string& percent) {
    const auto pane = carved("size=40x40&gen=backtracker:straightness=" + percent);
    return std::ranges::count_if(pane->maze().words(), [](U32 word) {
      const PortSet passages = CellState(word).passages();
      return passages == PortSet{kNorth, kSouth} || passages == PortSet{kEast, kWest};
    });
  };
  EXPECT_GT(straights("90"), 2 * straights("0"));
}

TEST(Character, AHuntFindsTheFirstCellBesideTheMaze) {
  int hunts = 0;
  for (int seed = 0; seed < 6; ++seed) {
    Pane pane(
        PanePlan::of(sceneOf("size=14x12&gen=hunt-and-kill&seed=" + std::to_string(seed)), 0));
    for (Step step = 1; pane.runTo({Carving, step}), !pane.isCarved(); ++step) {
      if (pane.tally()[Tally::BandLast] == kNoCell) continue;
      Cell first = 0;
      while (pane.maze().isOpen(first) ||
             pane.maze().portsToClosed(first) == pane.space().ports(first))
        ++first;
      ASSERT_EQ(pane.tally()[Tally::Head], first);
      ++hunts;
    }
  }
  EXPECT_GT(hunts, 60);
}

TEST(Character, OriginShiftIsPerfectThroughoutAndStopsOnceItHasBeenEverywhere) {
  Pane pane(PanePlan::of(sceneOf("size=5x4&gen=origin-shift"), 0));
  std::set<Cell> origins;
  for (Step step = 1; pane.runTo({Carving, step}), !pane.isCarved(); ++step) {
    ASSERT_LT(origins.size(), 20);
    origins.insert(pane.tally()[Tally::Head]);
    ASSERT_TRUE(Graph(pane).isTree());
  }
  EXPECT_EQ(origins.size(), 20);
}

TEST(Character, TheWaterTestLeavesOnlyTheSolutionClear) {
  const std::string link = "size=13x10&gen=water-test&start=3,2&goal=9,8";
  const auto finished = solved(link);
  Pane pane(PanePlan::of(sceneOf(link), 0));
  pane.runTo({Carving, 1});
  const std::int64_t places = 12 * 10 + 13 * 9;
  EXPECT_EQ(countOf(pane, "free places"), places);
  pane.runTo({Carving, 2});
  EXPECT_GE(std::ranges::count_if(pane.maze().words(),
                                  [](U32 word) { return CellState(word).mark() == Mark::Water; }),
            4);

  pane.runTo({Carving, finished->track().stepsInto(Carving) - 1});
  EXPECT_EQ(countOf(pane, "free places"), 0);
  for (Cell cell = 0; cell < pane.space().cellCount(); ++cell) {
    EXPECT_EQ(pane.maze().markOf(cell) == Mark::None,
              std::ranges::count(finished->path(), cell) == 1);
    for (const Port port : pane.space().ports(cell)) {
      EXPECT_EQ(pane.run()->notes()->at(cell, port) == 1, pane.maze().passages(cell).has(port));
    }
  }
}

TEST(Character, DivisionCutsTheLongerSideFirst) {
  for (const auto& [size, port] : std::map<std::string, Port>{{"9x4", kWest}, {"4x9", kNorth}}) {
    Pane pane(PanePlan::of(sceneOf("gen=division&size=" + size), 0));
    pane.runTo({Carving, 2});
    const Cell head = pane.tally()[Tally::Head];
    EXPECT_EQ(pane.space().ports(head) - pane.maze().passages(head), PortSet{port});
  }
}

TEST(Character, TheTunnelerDigsAllItMayAndAimsFarFromHome) {
  Pane pane(PanePlan::of(sceneOf("shape=tile&size=30x20"), 0));
  pane.runTo({Carving, 1});
  const Cell home = pane.tally()[Tally::Head];
  pane.runTo({Carving, kEnd});
  const Maze& maze = pane.maze();
  for (Cell tile = 0; tile < maze.space().cellCount(); ++tile) {
    if (maze.isOpen(tile)) ASSERT_FALSE(maze.isBorder(tile));
    if (!maze.isOpen(tile) && !maze.isBorder(tile)) ASSERT_NE(maze.portsToClosed(tile).size(), 3);
  }
  EXPECT_EQ(pane.tally()[Tally::Start], home);
  std::vector<double> distances = Graph(pane).distancesFrom(home);
  const double toGoal = distances[pane.tally()[Tally::Goal]];
  std::erase(distances, kUnreachable);
  EXPECT_EQ(toGoal, std::ranges::max(distances));
  EXPECT_EQ(pane.distanceToGoal(), toGoal);
}

TEST(Tiles, ASquareMazeBecomesTheSameMazeAtTwiceTheLength) {
  const auto square = solved("size=11x8&loops=30");
  const auto tiles = solved("size=11x8&loops=30&tiles=1");
  EXPECT_EQ(tiles->maze().space().size(), (Size{23, 17}));
  EXPECT_EQ(tiles->maze().openings(), 11 * 8 + square->maze().openings());
  EXPECT_EQ(tiles->length(), 2 * square->length().value_or(0));
}

TEST(Tiles, EndpointsSnapToTheNearestFloor) {
  for (U32 x = 0; x < 30; x += 3) {
    const auto pane = carved("shape=tile&size=30x20&gen=cave&start=" + std::to_string(x) + ",9");
    const Cell wanted = pane->space().cellAt({x, 9});
    const Graph graph(*pane);
    const auto away = [&](Cell tile) { return pane->space().distance(wanted, tile); };
    EXPECT_EQ(pane->tally()[Tally::Start], std::ranges::min(graph.openCells(), {}, away));
  }
}

TEST(Tiles, LoopsDigSingleTilesThatMakeRealLoops) {
  const auto before = carved("shape=tile&size=60x40");
  const auto after = carved("shape=tile&size=60x40&loops=100");
  EXPECT_EQ(after->maze().openings(), before->maze().openings() + after->tally()[Tally::Loops]);
  EXPECT_LT(Graph(*after).deadEnds(), Graph(*before).deadEnds() / 2);
  EXPECT_FALSE(Graph(*after).isTree());
  const Graph graph(*after);
  for (const Cell tile : graph.openCells()) ASSERT_FALSE(after->maze().isBorder(tile));
}

TEST(Tiles, DiagonalsCutNoCornerAndLeaveTheHashAlone) {
  const auto pane = carved("shape=tile&gen=cave&diagonal=1");
  const Maze& maze = pane->maze();
  const Graph graph(*pane);
  for (const Cell tile : graph.openCells()) {
    for (const Port port : kDiagonal) {
      const auto isFloor = [&](int turn) {
        return maze.isOpen(maze.space().neighbour(tile, turned(port, turn)));
      };
      ASSERT_EQ(maze.passages(tile).has(port), isFloor(-1) && isFloor(0) && isFloor(1));
    }
  }
  EXPECT_EQ(maze.hash(), carved("shape=tile&gen=cave")->maze().hash());
}

TEST(Terrain, HasPlainAndRoughGroundOnEveryShapeAndLeavesTheWallsAlone) {
  for (const ShapeInfo& info : kShapes) {
    if (info.has(Capability::Graph)) continue;
    const std::string link = "shape=" + std::string(info.id);
    const auto pane = carved(link + "&terrain=1");
    std::set<U32> costs;
    for (Cell cell = 0; cell < pane->space().cellCount(); ++cell)
      costs.insert(pane->costs().terrainAt(cell));
    EXPECT_EQ(costs, (std::set<U32>{1, 2, 3, 4, 5, 6, 7, 8, 9})) << info.id;
    EXPECT_EQ(pane->maze().hash(), carved(link)->maze().hash());
  }
}

TEST(Cave, ALeastFloorOpensEveryOneThatClosesUp) {
  int closed = 0;
  for (int side = 5; side <= 10; ++side) {
    for (int seed = 0; seed < 40; ++seed) {
      const std::string link = "shape=tile&size=" + std::to_string(side) + "x" +
                               std::to_string(side) + "&seed=" + std::to_string(seed) + "&gen=cave";
      closed += hasClosedUp(*carved(link)) ? 1 : 0;
      const auto opened = solved(link + ":floor=40");
      EXPECT_FALSE(hasClosedUp(*opened)) << link;
      EXPECT_GT(opened->length().value_or(0), 0) << link;
    }
  }
  EXPECT_GT(closed, 50);
}

}  // namespace
}  // namespace clew::test
