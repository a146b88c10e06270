#include <gtest/gtest.h>

#include <algorithm>

#include "runtime/player.hpp"
#include "runtime/report.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

constexpr const char* kRace = "size=12x9&loops=60&gen=prim,wilson,wilson&solve=dfs,bfs,astar";

void settle(Player& player) {
  while (!player.isSettled() || player.isSeeking()) player.advance(0, Deadline::never());
}

TEST(Timeline, NoPaneSolvesUntilAllHaveCarved) {
  Timeline timeline(sceneOf(kRace));
  timeline.seek({Solving, 0}, Deadline::never(), 0);
  const Step carving = timeline.step();
  EXPECT_EQ(carving, timeline.pane(1).track().step());
  EXPECT_LT(timeline.pane(0).track().step(), carving);
  for (const Step solving : {5, 0}) {
    goTo(timeline, carving + solving);
    for (std::size_t i = 0; i < 3; ++i)
      EXPECT_EQ(timeline.pane(i).tally()[Tally::Visited], solving);
  }
}

TEST(Timeline, ADryRunFindsTheLengthWithoutMovingThePanes) {
  Timeline played(sceneOf(kRace));
  goTo(played, kEnd);
  Timeline measured(sceneOf(kRace));
  goTo(measured, 7);
  EXPECT_FALSE(measured.length());
  while (measured.canMeasure()) measured.measureSome(Deadline::in(-1));
  EXPECT_EQ(measured.length(), played.step());
  EXPECT_EQ(measured.step(), 7);
  goTo(measured, kEnd);
  EXPECT_EQ(snapshot(measured), snapshot(played));
}

TEST(Timeline, AChangedSceneEqualsAFreshOneWheneverItIsChanged) {
  const std::vector<std::string> links{kRace,
                                       "size=12x9&loops=60&gen=wilson&solve=greedy,bfs&goal=3,3",
                                       "size=12x9&loops=60&gen=wilson&ends=longest",
                                       "size=12x9&gen=wilson&tiles=1&diagonal=1&solve=jps",
                                       "size=12x9&gen=wilson&tiles=1&diagonal=1&goal=4,4",
                                       "size=12x9&loops=60&gen=wilson,prim&ends=farthest",
                                       "size=5x5"};
  Random random("changes", Stream::Carving);
  Timeline changing(sceneOf(kRace));
  for (int round = 0; round < 300; ++round) {
    const Scene scene = sceneOf(links[random.below(7)]);
    const Step step = random.coin() ? kEnd : random.below(900);
    changing.change(scene);
    if (changing.canMeasure()) changing.measureSome(Deadline::in(-1));
    if (random.coin()) {
      changing.seek({Carving, step}, Deadline::in(-1), 50);
      continue;
    }
    Timeline fresh(scene, 0);
    goTo(fresh, step);
    goTo(changing, step);
    ASSERT_EQ(snapshot(changing), snapshot(fresh)) << "round " << round;
  }
}

void setBookmarks(Timeline& timeline) {
  while (timeline.canMeasure()) timeline.measureSome(Deadline::never());
  while (timeline.canBookmark()) timeline.bookmarkSome(Deadline::in(-1));
}

int slicesToSeek(Timeline& timeline, Step step) {
  int slices = 1;
  while (!timeline.seek({Carving, step}, Deadline::in(-1), 20)) ++slices;
  return slices;
}

TEST(Bookmarks, ShortenSeeksAndChangeNothingThatIsSeen) {
  const Scene scene = sceneOf("size=80x70&loops=30&gen=prim,kruskal&solve=astar,tremaux");
  Timeline plain(scene);
  // With no time between them, there is one after each slice of work.
  Timeline marked(scene, Timeline::kJournalBytes, 0);
  setBookmarks(marked);
  Random random("seeks", Stream::Carving);
  int saved = 0;
  for (int round = 0; round < 40; ++round) {
    const Step step = random.below(static_cast<U32>(marked.length().value_or(0)) + 100);
    saved += slicesToSeek(plain, step) - slicesToSeek(marked, step);
    ASSERT_EQ(snapshot(marked), snapshot(plain)) << "round " << round;
    goTo(plain, step - std::min<Step>(step, 3));
    goTo(marked, step - std::min<Step>(step, 3));
    ASSERT_EQ(snapshot(marked), snapshot(plain)) << "stepping back in round " << round;
    if (round % 4 == 0) setBookmarks(marked);
    if (round % 4 == 1 && marked.canBookmark()) marked.bookmarkSome(Deadline::in(-1));
  }
  EXPECT_GT(saved, 40);
}

TEST(Bookmarks, AreNotUsedUpByPlayback) {
  Timeline timeline(sceneOf("size=80x70"), Timeline::kJournalBytes, 0);
  goTo(timeline, 0);
  setBookmarks(timeline);
  for (Step step = 0; !timeline.atEnd(); step += 50) goTo(timeline, step, 0);
  EXPECT_FALSE(timeline.canBookmark());
  goTo(timeline, 0);
  goTo(timeline, kEnd);
  EXPECT_TRUE(timeline.canBookmark());
}

TEST(Timeline, MovingTheGoalDoesNotCarveAgain) {
  Timeline timeline(sceneOf("size=200x200"));
  goTo(timeline, kEnd);
  const Step carving = timeline.firstLength().value_or(0);
  timeline.change(sceneOf("size=200x200&goal=1,0"));
  EXPECT_EQ(timeline.step(), carving - 1);
}

TEST(Ends, FarthestIsFarthestFromARandomStart) {
  std::vector<Cell> starts;
  for (int seed = 0; seed < 8; ++seed) {
    const auto pane = carved("size=11x8&loops=40&ends=farthest&seed=" + std::to_string(seed));
    starts.push_back(pane->tally()[Tally::Start]);
    const std::vector<double> distances = Graph(*pane).distancesFrom(starts.back());
    EXPECT_EQ(distances[pane->tally()[Tally::Goal]], std::ranges::max(distances));
  }
  EXPECT_LT(std::ranges::count(starts, starts.front()), 4);
}

TEST(Ends, LongestIsTheLongestPathOfAPerfectMaze) {
  for (int seed = 0; seed < 8; ++seed) {
    const auto pane = solved("size=11x8&gen=wilson&ends=longest&seed=" + std::to_string(seed));
    const Graph graph(*pane);
    double longest = 0;
    for (const Cell cell : graph.openCells()) {
      longest = std::max(longest, std::ranges::max(graph.distancesFrom(cell)));
    }
    EXPECT_EQ(pane->length(), longest);
  }
}

TEST(Race, JudgesPathsAndOrdersFinishers) {
  int longerPaths = 0;
  for (int seed = 0; seed < 6; ++seed) {
    Player player(sceneOf("loops=80&solve=dfs,greedy,bfs,bfs&seed=" + std::to_string(seed)));
    player.seek({Solving, kEnd});
    settle(player);
    const Json panes = statusJson(player)["panes"];
    const Pane& first = player.timeline().pane(0);
    const double shortest = Graph(first).distancesFrom(0)[first.tally()[Tally::Goal]];
    for (const Json& pane : panes) {
      EXPECT_EQ(pane["shortest"], pane["length"] == shortest);
      longerPaths += pane["length"] > shortest ? 1 : 0;
      const auto ahead = std::ranges::count_if(
          panes, [&](const Json& other) { return other["solveSteps"] < pane["solveSteps"]; });
      EXPECT_EQ(pane["place"], ahead + 1);
    }
  }
  EXPECT_GT(longerPaths, 0);
}

TEST(Player, PlaysAtItsSpeedWhateverTheFrameRate) {
  for (const int framesPerSecond : {8, 64}) {
    for (const double speed : {1.0, 96.0}) {
      Player player(sceneOf(""));
      settle(player);
      player.setSpeed(speed);
      player.play();
      for (int frame = 0; frame < 3 * framesPerSecond; ++frame) {
        player.advance(1.0 / framesPerSecond, Deadline::never());
      }
      EXPECT_EQ(player.timeline().step(), 3 * speed);
    }
  }
}

TEST(Player, StopsAtTheEndAndPlaysAgainFromTheStart) {
  Player player(sceneOf(kRace));
  player.setSpeed(Player::kFlatOut);
  player.play();
  while (player.isPlaying()) player.advance(0, Deadline::in(-1));
  EXPECT_TRUE(player.timeline().atEnd());
  player.play();
  settle(player);
  EXPECT_EQ(player.timeline().step(), 0);
  EXPECT_TRUE(player.isPlaying());
}

TEST(Player, SkipsByPhasesAndAddsUpQuickSteps) {
  Player player(sceneOf("size=6x5"));
  const auto after = [&](auto action) {
    action();
    settle(player);
    return player.timeline().step();
  };
  EXPECT_EQ(after([&] { player.stepBy(-1); }), 0);
  EXPECT_EQ(after([&] { player.skipForward(); }), 60);
  const Step end = after([&] { player.skipForward(); });
  EXPECT_TRUE(player.timeline().atEnd());
  EXPECT_EQ(after([&] { player.stepBy(1); }), end);
  EXPECT_EQ(after([&] {
              for (int i = 0; i < 3; ++i) player.stepBy(-1);
            }),
            end - 3);
  EXPECT_EQ(after([&] { player.skipBack(); }), 60);
  EXPECT_EQ(after([&] { player.skipBack(); }), 0);
}

TEST(Player, ScrubbingReachesOneRequestAndThenTheLatest) {
  Player player(sceneOf(""));
  settle(player);
  for (const Step step : {900, 20, 500}) player.scrub(step);
  player.advance(0, Deadline::never());
  EXPECT_EQ(player.timeline().step(), 900);
  settle(player);
  EXPECT_EQ(player.timeline().step(), 500);
}

TEST(Player, ACancelledSeekStopsPartWayWithThePanesLevel) {
  Player player(sceneOf("size=150x150&gen=backtracker,kruskal"));
  player.seek({Solving, kEnd});
  for (int slice = 0; slice < 12; ++slice) player.advance(0, Deadline::in(-1));
  player.cancelSeek();
  settle(player);
  EXPECT_GT(player.timeline().step(), 1);
  EXPECT_FALSE(player.timeline().pane(0).isCarved());
  EXPECT_EQ(player.timeline().pane(0).track().step(), player.timeline().pane(1).track().step());
}

}  // namespace
}  // namespace clew::test
