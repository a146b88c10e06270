// Walls that go up and come down while a maze is being solved.

#include <gtest/gtest.h>
#include <ranges>

#include "runtime/narration.hpp"
#include "scene/link.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"
#include "support/watching.hpp"

namespace clew::test {
namespace {

/// Some come in mid-search, some in the very next step, and some long after it has ended.
std::vector<TimedEdits> randomChanges(const Space& space, Random& random) {
  std::vector<TimedEdits> changes;
  for (Step after = 1 + random.below(80); changes.size() < 8;
       after += 1 + random.below(4) * random.below(60)) {
    Edits edits;
    for (U32 left = 1 + random.below(6); left > 0; --left) {
      const Cell cell = random.below(space.cellCount());
      const Side side = space.has(Capability::Tiles)
                            ? Side{cell, kEast}
                            : space.ownerOf(cell, random.pick(space.ports(cell)));
      Edit edit{side.cell};
      (random.coin() ? edit.built : edit.cleared) =
          static_cast<std::uint8_t>(1U << Space::rankOf(side));
      edits = combined(edits, {edit});
    }
    changes.push_back({after, edits});
  }
  return changes;
}

Scene changingScene(const Case& solver, int seed) {
  const std::string open = solver.shape == Shape::Tile
                               ? "&gen=cave:rock=25:rounds=0&diagonal=" + std::to_string(seed % 2)
                               : "&loops=100";
  Scene scene = sceneOf(solver.link(seed) + open + (seed % 3 == 0 ? solver.rough() : "") +
                        (seed % 4 == 0 ? "&goals=3,3" : ""));
  Random random(std::to_string(seed), Stream::Solving);
  scene.changes = randomChanges(Space(scene.blueprint.grid()), random);
  return scene;
}

double leastCostFrom(const Pane& pane, Cell cell) {
  const std::vector<double> distances = Graph(pane).distancesFrom(cell);
  double least = kUnreachable;
  for (const Cell goal : pane.goals()) least = std::min(least, distances[goal]);
  return least;
}

class SolverInChangingMaze : public testing::TestWithParam<Case> {};

TEST_P(SolverInChangingMaze, AgreesWithAFreshSearchAfterRandomEdits) {
  int checked = 0;
  for (int seed = 0; seed < 12; ++seed) {
    Pane pane(PanePlan::of(changingScene(GetParam(), seed), 0));
    for (Step step = 1; !pane.track().hasFinished(Solving); ++step) {
      const Outcome before = pane.outcome();
      const U32 visited = pane.tally()[Tally::Visited];
      pane.runTo({Solving, step});
      const Cell robot = pane.tally()[Tally::Robot];
      const Cell from = robot != kNoCell ? robot : pane.tally()[Tally::Start];
      const bool hasWalked = robot != kNoCell && robot == pane.tally()[Tally::Head] &&
                             visited == pane.tally()[Tally::Visited] &&
                             pane.run()->route()->back() != robot;
      if (hasWalked) {
        const std::span<const Cell> route = pane.run()->route()->contents();
        const auto here = std::ranges::find(std::views::reverse(route), robot).base() - 1;
        ASSERT_NEAR(Graph(pane).costOf({here, route.end()}), leastCostFrom(pane, robot), 1e-6)
            << seed << " at " << step;
      }
      if (pane.outcome() == before || pane.outcome() == Outcome::Undecided) continue;
      ++checked;
      const double least = leastCostFrom(pane, from);
      ASSERT_EQ(pane.outcome(), least < kUnreachable ? Outcome::Solved : Outcome::NoPath)
          << seed << " at " << step;
      if (robot != kNoCell || least == kUnreachable) continue;
      ASSERT_NEAR(Graph(pane).costOf(pane.path()), least, 1e-6) << seed << " at " << step;
      ASSERT_NEAR(pane.length().value_or(-1), least, 1e-6);
    }
  }
  EXPECT_GT(checked, 12);
}

TEST_P(SolverInChangingMaze, LooksTheSameAtEachStepHoweverItIsReached) {
  const Scene scene = changingScene(GetParam(), 5);
  ASSERT_EQ(sceneOf(sceneToLink(scene)), scene);
  std::vector<std::vector<U32>> expected;
  Timeline fresh(scene, 0);
  for (fresh.seek({Solving, 0}, Deadline::never(), 0); expected.empty() || !fresh.atEnd();
       expected.push_back(snapshot(fresh)))
    fresh.seek({Solving, std::ssize(expected)}, Deadline::never(), 0);
  Random random("seeks", Stream::Solving);
  Timeline timeline(scene, 1 << 16);
  for (int jump = 0; jump < 60; ++jump) {
    const U32 step = random.below(static_cast<U32>(expected.size()));
    while (!timeline.seek({Solving, step}, Deadline::in(-1), random.coin() ? 20 : kEnd)) continue;
    ASSERT_EQ(snapshot(timeline), expected[step]) << "step " << step;
    ASSERT_EQ(narrate(timeline.pane(0)).text().find_first_of("?{"), std::string::npos)
        << narrate(timeline.pane(0)).text();
  }
}

std::vector<Case> replanningCases() {
  std::vector<Case> cases = solverCases();
  std::erase_if(cases, [](const Case& solver) {
    return !solver.algorithm->replans &&
           (solver.algorithm->id != "astar" || solver.shape > Shape::Tile);
  });
  return cases;
}

INSTANTIATE_TEST_SUITE_P(Registry, SolverInChangingMaze, testing::ValuesIn(replanningCases()),
                         kCaseName);

class DrawingInMidRun : public Watching {
 protected:
  void build(Point from, Point to) {
    send("edit", "tool", {{"tool", "wall"}, {"cost", 1}});
    gestures().press(Gestures::kMouse, onCanvas(0, from));
    gestures().move(Gestures::kMouse, onCanvas(0, to));
    gestures().release(Gestures::kMouse);
    send("watch", "pause");
    send("watch", "toEnd");
    settle();
  }
  const Pane& pane(std::size_t index) { return watch().timeline().pane(index); }
  U32 sinceChange(std::size_t index) {
    return pane(index).tally()[Tally::Visited] - pane(index).tally()[Tally::VisitedBefore];
  }
};

TEST_F(DrawingInMidRun, LpaStarRepairsLessThanAStarSearchesAgainAndTheLinkHoldsIt) {
  const Step before = open("problem=trap&solve=lpa-star,astar&step=end")["step"];
  const Point last = centreOf(pane(0).space(), pane(0).path()[pane(0).path().size() - 3]);
  build(last, last);
  ASSERT_EQ(watch().scene().changes.size(), 1);
  EXPECT_TRUE(watch().scene().edits.empty());
  EXPECT_EQ(pane(0).length(), leastCostFrom(pane(0), pane(0).path().front()));
  EXPECT_EQ(pane(0).length(), pane(1).length());
  EXPECT_LT(4 * sinceChange(0), sinceChange(1));
  const std::vector<U32> after = snapshot(watch().timeline());
  const std::string link = sceneToLink(watch().scene());
  EXPECT_EQ(open(link + "&step=" + std::to_string(before))["panes"][0]["hash"],
            open("problem=trap&step=end")["panes"][0]["hash"]);
  open(link + "&step=end");
  EXPECT_EQ(snapshot(watch().timeline()), after);
}

TEST_F(DrawingInMidRun, TheRobotTurnsAsideFromWhereItIs) {
  const Step steps = open("problem=field&size=13x9&solve=d-star-lite,astar&step=end")["step"];
  open("problem=field&size=13x9&solve=d-star-lite,astar&step=" + std::to_string(steps - 5));
  ASSERT_EQ(pane(0).tally()[Tally::Robot], pane(0).space().cellAt({5, 4}));
  build({6.5, 2.5}, {6.5, 8.5});
  // From 2,4 to 10,4, by way of row 1.
  EXPECT_EQ(pane(0).length(), 14);
  EXPECT_EQ(pane(0).path()[3], pane(0).space().cellAt({5, 4}));
}

TEST_F(DrawingInMidRun, ClosingARoadInRomaniaLeavesTheWayByFagaras) {
  open("shape=graph&solve=lpa-star,astar&step=end");
  const Point road = (centreOf(pane(0).space(), pane(0).path()[2]) +
                      centreOf(pane(0).space(), pane(0).path()[3])) *
                     0.5;
  build(road, road);
  for (const std::size_t index : {0U, 1U}) EXPECT_EQ(pane(index).length(), 450);
}

}  // namespace
}  // namespace clew::test
