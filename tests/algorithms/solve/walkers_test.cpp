#include <gtest/gtest.h>

#include <array>
#include <set>

#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

TEST(Walkers, TakeOneStepForEachMove) {
  for (const std::string solver :
       {"random-dfs", "wall-follower", "pledge", "tremaux", "flood-fill", "random-mouse"}) {
    EXPECT_EQ(solved("size=7x1&solve=" + solver)->track().stepsInto(Solving), 6) << solver;
    Pane pane(PanePlan::of(sceneOf("size=8x6&loops=30&solve=" + solver), 0));
    Cell at = 0;
    for (Step step = 1; pane.runTo({Solving, step}), pane.outcome() == Outcome::Undecided; ++step) {
      const Cell next = pane.tally()[Tally::Head];
      ASSERT_EQ(pane.space().distance(at, next), 1) << solver;
      ASSERT_TRUE(pane.maze().passages(at).has(pane.space().towards(at, next))) << solver;
      at = next;
    }
  }
}

TEST(Walkers, TheWallFollowerKeepsItsHandOnTheWall) {
  // Round a ring of four, the left hand on the outer wall goes clockwise.
  EXPECT_EQ(solved("size=2x2&loops=100&solve=wall-follower")->path()[1], 1);
  EXPECT_EQ(solved("size=2x2&loops=100&solve=wall-follower:hand=right")->path()[1], 2);
  int gaveUp = 0;
  for (int seed = 0; seed < 10; ++seed) {
    const std::string link =
        "size=15x15&loops=100&solve=wall-follower&seed=" + std::to_string(seed);
    EXPECT_EQ(solved(link)->outcome(), Outcome::Solved) << "both corners are on the outer wall";
    const auto toIsland = solved(link + "&goal=7,7");
    gaveUp += toIsland->outcome() == Outcome::GaveUp ? 1 : 0;
    EXPECT_LT(toIsland->track().stepsInto(Solving), 4 * 15 * 15) << "it should notice in one lap";
  }
  EXPECT_GE(gaveUp, 5);
}

TEST(Walkers, PledgeEscapesIslandsThatTrapTheWallFollower) {
  int trapped = 0;
  for (int seed = 0; seed < 10; ++seed) {
    const std::string link =
        "size=15x15&loops=100&start=7,7&goal=14,14&seed=" + std::to_string(seed);
    EXPECT_EQ(solved(link + "&solve=pledge")->outcome(), Outcome::Solved);
    trapped += solved(link + "&solve=wall-follower")->outcome() == Outcome::GaveUp ? 1 : 0;
  }
  EXPECT_GE(trapped, 5);
}

TEST(Walkers, TremauxMarksThePathOnceAndNothingThrice) {
  const auto pane = solved("size=12x9&loops=60&solve=tremaux");
  const Space& space = pane->space();
  std::array<std::size_t, 4> edges{};
  for (Edge edge = 0; edge < space.edgeLimit(); ++edge) {
    if (space.isEdge(edge))
      ++edges[pane->run()->notes()->at(space.sideOf(edge).cell, space.sideOf(edge).port)];
  }
  EXPECT_EQ(edges[1], pane->path().size() - 1);
  EXPECT_EQ(edges[1] + 2 * edges[2], pane->track().stepsInto(Solving));
}

TEST(Walkers, FloodFillPlansOnExactlyTheWallsItHasSeen) {
  Pane pane(PanePlan::of(sceneOf("size=9x7&loops=20&solve=flood-fill"), 0));
  std::set<Cell> stoodOn{0};
  for (Step step = 1; pane.runTo({Solving, step}), pane.outcome() == Outcome::Undecided; ++step) {
    Maze believed(pane.space());
    ASSERT_TRUE(believed.zeroSome() && believed.openSome());
    for (const Cell cell : stoodOn) {
      for (const Port port : believed.passages(cell) - pane.maze().passages(cell))
        believed.wall(cell, port);
    }
    const Cell head = pane.tally()[Tally::Head];
    ASSERT_EQ(pane.run()->containers().back()->count(),
              Graph(believed, Costs()).distancesFrom(62)[head]);
    stoodOn.insert(head);
  }
  EXPECT_GT(stoodOn.size(), 14);
}

}  // namespace
}  // namespace clew::test
