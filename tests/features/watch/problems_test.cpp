#include <gtest/gtest.h>

#include "base/input_error.hpp"
#include "scene/link.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"
#include "support/watching.hpp"

namespace clew::test {
namespace {

TEST(Problems, CanBeSolvedAtEverySizeAndSeed) {
  for (const Problem& problem : problems()) {
    for (int seed = 0; seed < 40; ++seed) {
      std::string link = "problem=" + std::string(problem.id) + "&seed=" + std::to_string(seed);
      link.append("&size=")
          .append(std::to_string(9 + seed))
          .append("x")
          .append(std::to_string(7 + seed * 7 % 23));
      const auto pane = solved(link);
      ASSERT_EQ(pane->outcome(), Outcome::Solved) << link;
      const auto [start, goal] = problem.endsIn(pane->space().size());
      EXPECT_EQ(pane->path().front(), pane->space().cellAt(start)) << link;
      EXPECT_EQ(pane->path().back(), pane->space().cellAt(goal)) << link;
    }
  }
}

TEST(Problems, TheTrapAndTheSwampFoolGreedySearchAndSpareAStar) {
  for (const std::string problem : {"problem=trap", "problem=swamp"}) {
    const auto astar = solved(problem + "&solve=astar");
    const auto greedy = solved(problem + "&solve=greedy");
    EXPECT_GT(greedy->length(), astar->length());
    EXPECT_LT(greedy->expanded(), astar->expanded());
    EXPECT_LT(3 * astar->expanded(), solved(problem + "&solve=dijkstra")->expanded());
  }
}

class Changing : public Watching {
 protected:
  void choose(const std::string& tool) { send("edit", "tool", {{"tool", tool}, {"cost", 7}}); }
  void stroke(std::size_t pane, Point from, Point to) {
    gestures().press(Gestures::kMouse, onCanvas(pane, from));
    gestures().move(Gestures::kMouse, onCanvas(pane, to));
    gestures().release(Gestures::kMouse);
    settle();
  }
  std::string refusal() {
    for (const Json& event : watch().takeEvents(false)) {
      if (event.contains("refusal")) return event["refusal"];
    }
    return "";
  }
  const Pane& pane(std::size_t index) { return watch().timeline().pane(index); }
};

TEST_F(Changing, PanesAfterAnyStrokesAreAsTheirLinkGivesThem) {
  Random random("strokes", Stream::Carving);
  for (const std::string maze :
       {"problem=rooms&diagonal=1", "size=12x9&loops=50&ends=farthest",
        "shape=hex&size=9x8&terrain=1", "shape=polar&size=5", "shape=triangle&size=14x7",
        "size=7x6&tiles=1&diagonal=1", "shape=tile&size=20x15&gen=cave:floor=40&ends=longest"}) {
    open(maze + "&solve=dijkstra,astar&step=end");
    const std::string before = pane(0).maze().hash();
    const auto anywhere = [&] {
      return extentOf(pane(0).solvedSpace()) *
             Point{random.below(1000) / 1000.0, random.below(1000) / 1000.0};
    };
    for (std::size_t turn = 0; turn < 16; ++turn) {
      choose(std::array{"wall", "erase", "terrain", "goal"}[turn % 4]);
      const Point from = anywhere();
      stroke(turn % 2, from, (from + anywhere()) * 0.5);
      const std::string link = sceneToLink(watch().scene());
      Timeline fresh(sceneOf(link));
      goTo(fresh, kEnd);
      ASSERT_EQ(snapshot(watch().timeline()), snapshot(fresh)) << link;

      const Graph graph(pane(1));
      ASSERT_TRUE(graph.isSymmetric()) << link;
      const std::vector<double> distances = graph.distancesFrom(pane(1).tally()[Tally::Start]);
      double nearest = kUnreachable;
      for (const Cell goal : pane(1).goals()) nearest = std::min(nearest, distances[goal]);
      EXPECT_NEAR(std::min(pane(1).length().value_or(kUnreachable), 1e9), std::min(nearest, 1e9),
                  1e-6)
          << link;
    }
    EXPECT_NE(pane(0).maze().hash(), before) << maze;
    EXPECT_EQ(open(maze + "&solve=dijkstra,astar&step=end")["panes"][0]["hash"], before) << maze;
  }
}

TEST_F(Changing, AWallAndACostChangeEveryPanesPathWhileThePointerIsDown) {
  open("problem=field&size=13x9&solve=bfs,astar&step=end");
  choose("wall");
  gestures().press(Gestures::kMouse, onCanvas(1, {6.5, 2.5}));
  gestures().move(Gestures::kMouse, onCanvas(1, {6.5, 8.5}));
  watch().frame(0, {}, Deadline::never());
  // From 2,4 to 10,4, by way of row 1.
  for (const std::size_t index : {0U, 1U}) EXPECT_EQ(pane(index).length(), 14);
  gestures().release(Gestures::kMouse);

  choose("terrain");
  stroke(0, {6.5, 1.5}, {6.5, 1.5});
  EXPECT_EQ(pane(0).length(), 20);
  EXPECT_EQ(pane(1).length(), 16);
}

TEST_F(Changing, AWallOnAnEndIsRefusedAndTheRestOfTheStrokeStays) {
  open("problem=field&size=13x9&solve=bfs,astar&step=end");
  choose("wall");
  stroke(0, {10.5, 2.5}, {10.5, 6.5});
  EXPECT_EQ(refusal(), "A wall cannot go on the goal. Drag it away first.");
  EXPECT_EQ(watch().scene().edits.size(), 4);
  EXPECT_EQ(pane(0).length(), 8);
}

TEST_F(Changing, AStrokeThatIsCutShortLeavesNothing) {
  open("size=12x9&solve=bfs,astar&step=end");
  const Scene before = watch().scene();
  choose("erase");
  gestures().press(1, onCanvas(0, {2.5, 4.5}));
  gestures().move(1, onCanvas(0, {9.5, 4.5}));
  settle();
  EXPECT_NE(watch().scene(), before);
  gestures().cancelAll();
  settle();
  EXPECT_EQ(watch().scene(), before);
}

TEST_F(Changing, PanesWithDifferentMazesCannotBeDrawnOn) {
  open("gen=prim,wilson&step=end");
  EXPECT_THROW(choose("wall"), InputError);
}

}  // namespace
}  // namespace clew::test
