#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <set>

#include "features/play/body.hpp"
#include "features/play/report.hpp"
#include "runtime/sketches.hpp"
#include "scene/link.hpp"
#include "space/place_text.hpp"
#include "support/games.hpp"
#include "support/reading.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

/// The solution is DRURDRD.
constexpr const char* kMaze =
    "+---+---+---+---+\n"
    "| S |       |   |\n"
    "+   +   +   +   +\n"
    "|       |       |\n"
    "+---+   +---+   +\n"
    "|           | E |\n"
    "+---+---+---+---+\n";

std::vector<std::string> linksOnEveryShape(const std::string& rules, int seeds) {
  std::vector<std::string> links;
  for (const char* maze :
       {"size=14x11", "shape=hex&size=12x10", "shape=triangle&size=21x9", "shape=polar&size=7",
        "shape=tile&size=25x19", "shape=tile&size=30x20&gen=dungeon"}) {
    for (int seed = 0; seed < seeds; ++seed)
      links.push_back(std::string(maze) + "&loops=" + std::to_string(seed % 3 * 40) +
                      "&seed=" + std::to_string(seed) + "&" + rules);
  }
  return links;
}

void walkTo(Session& session, Cell next) {
  session.controls()->go(session.level().space().towards(session.game().cell(), next), kMoveTicks);
  settle(session);
}

TEST(Pose, DirectionsAreTheLibrarys) {
  for (Heading heading = 0; heading < kFullCircle; heading += 7) {
    const double angle = heading * std::numbers::pi / 1800;
    ASSERT_LT(lengthOf(directionOf(heading) - Point{std::sin(angle), -std::cos(angle)}), 1e-12);
    ASSERT_EQ(headingOf(directionOf(heading)), heading);
  }
}

TEST(Game, CountsWallHitsAtOnceAndStraysAtTheFinish) {
  const auto session = sessionOf(fieldsOf(kMaze));
  runTicks(*session, 100);
  EXPECT_EQ(session->game().score().ticks, 0);
  pressAll(*session, "URDRDLRU");
  EXPECT_EQ(sessionJson(*session)["errors"], 2);
  EXPECT_TRUE(sessionJson(*session)["strays"].is_null());
  pressAll(*session, "URDRDLLL");
  const Json result = sessionJson(*session);
  EXPECT_TRUE(session->game().isWon());
  EXPECT_EQ(result["wallHits"], 2);
  EXPECT_EQ(result["strays"], 3);
  EXPECT_EQ(result["errors"], 5);
  EXPECT_EQ(result["moves"], 11);
  EXPECT_EQ(result["shortest"], 7);
  const Tick time = session->game().score().ticks;
  runTicks(*session, 100);
  EXPECT_EQ(session->game().score().ticks, time);
}

TEST(Game, AHeldKeyRunsToTheWallWithoutHittingIt) {
  const auto session =
      sessionOf(fieldsOf("+-+-+-+-+\n|S      |\n+-+-+-+ +\n|E      |\n+-+-+-+-+\n"));
  session->controls()->press({1, 0});
  session->controls()->hold(Point{1, 0});
  runTicks(*session, 300);
  EXPECT_EQ(session->game().cell(), 3);
  EXPECT_EQ(session->game().score().wallHits, 0);
}

TEST(Game, ThePausedClockStandsUntilTheNextInput) {
  const auto session = sessionOf(fieldsOf(kMaze));
  pressAll(*session, "D");
  const Tick before = session->game().score().ticks;
  session->pause();
  runTicks(*session, 50);
  EXPECT_EQ(session->game().score().ticks, before);
  pressAll(*session, "R");
  EXPECT_EQ(session->game().score().ticks, before + kMoveTicks);
}

TEST(Game, AnyShortestWayIsFreeOfErrorsAndEveryPassageHasAKey) {
  const std::vector<Point> keys{{0, -1},      {1, 0},      {0, 1},      {-1, 0},
                                {-0.6, -0.8}, {0.6, -0.8}, {-0.6, 0.8}, {0.6, 0.8}};
  for (const std::string& link : linksOnEveryShape("", 3)) {
    const auto session = sessionOf(link);
    const Level& level = session->level();
    const std::vector<double> toGoal = Graph(level.pane()).distancesFrom(level.goal());
    EnemyGroup enemyGroup(level);
    Game game(level, enemyGroup);
    while (!game.isWon()) {
      std::set<Cell> reached;
      std::optional<Game> nearer;
      for (const Point key : keys) {
        Game tried = game;
        for (tried.press(key); tried.isMoving();) tried.tick();
        reached.insert(tried.cell());
        if (toGoal[tried.cell()] < toGoal[game.cell()]) nearer = tried;
      }
      reached.erase(game.cell());
      ASSERT_EQ(reached.size(), level.ways(game.cell()).size()) << link << " at " << game.cell();
      game = nearer.value_or(game);
    }
    EXPECT_EQ(game.score().strays + game.score().wallHits, 0) << link;
    EXPECT_EQ(game.score().moves, toGoal[level.start()]);
  }
}

/// Random inputs of every kind, on every tick that a stream says.
std::vector<Pose> playAtRandom(Session& session, const std::string& seed, Tick ticks,
                               const std::function<void()>& check) {
  Random random(seed, Stream::Carving);
  const auto any = [&] { return static_cast<double>(random.below(3)) - 1; };
  std::vector<Pose> poses;
  for (Tick tick = 0; tick < ticks; ++tick) {
    Game& game = *session.controls();
    if (random.percent(2)) game.steer({random.percent(75) ? 1 : any(), any(), any() * 0.4});
    if (random.percent(1)) game.look(static_cast<Heading>(random.below(1200)) - 600);
    if (random.percent(4) && !session.setup().firstPerson) game.press({any(), any()});
    session.tick();
    check();
    poses.push_back(session.pose());
    for (const EnemyGroup::Enemy& enemy : session.enemyGroup().enemies())
      poses.push_back(enemy.glide.pose());
  }
  return poses;
}

TEST(Game, TheSameInputsMakeTheSameGame) {
  for (const std::string rules : {"view=first", "manner=chase&hunter=random-dfs"}) {
    const std::string link = "size=9x9&loops=70&gen=kruskal&coins=20&enemies=4&" + rules;
    const auto first = sessionOf(link);
    const auto second = sessionOf(link);
    playAtRandom(*second, "another game", 900, [] {});
    second->restart();
    EXPECT_EQ(playAtRandom(*first, "inputs", 4000, [] {}),
              playAtRandom(*second, "inputs", 4000, [] {}));
    EXPECT_EQ(first->game().score(), second->game().score());
    EXPECT_GT(first->game().score().moves, 5);
  }
}

TEST(Body, NeverPassesThroughOrIntoAWall) {
  for (const std::string& link : linksOnEveryShape("view=first", 2)) {
    if (link.find("polar") != std::string::npos) continue;
    const auto session = sessionOf(link);
    const Level& level = session->level();
    const Space& space = level.space();
    playAtRandom(*session, link, 3000, [&] {
      const Point at = session->pose().at;

      // All round the body is in its own cell, or in one that it could walk to.
      const std::vector<Reach> near =
          cellsNear(level.maze(), std::array{session->game().cell()}, 2);
      for (Heading heading = 0; heading < kFullCircle; heading += 450) {
        ASSERT_EQ(std::ranges::count(
                      near, cellUnder(space, at + directionOf(heading) * (0.9 * kBodyRadius)),
                      &Reach::cell),
                  1)
            << link;
      }
    });
    const Trail& trail = session->game().trail();
    EXPECT_GT(trail.size(), 2) << link;
    for (std::size_t i = 1; i < trail.size(); ++i)
      EXPECT_EQ(Graph(level.pane()).costOf(std::array{trail[i - 1].cell, trail[i].cell}), 1);
  }
}

TEST(Body, SlidesAlongAWallAndHitsOneHeadOnJustOnce) {
  const auto session = sessionOf(
      fieldsOf("+-+-+-+-+\n|S      |\n+-+-+-+ +\n|E      |\n+-+-+-+-+\n") + "&view=first");
  Game& game = *session->controls();
  game.look(-250);
  game.steer({.forward = 1});
  runTicks(*session, 120);
  EXPECT_GE(game.cell(), 2);
  EXPECT_NEAR(game.pose().at.y, kHalfWall + kBodyRadius, 0.03);
  EXPECT_EQ(game.score().wallHits, 0);
  runTicks(*session, 400);
  EXPECT_EQ(game.cell(), 3);
  EXPECT_EQ(game.score().wallHits, 1);
}

TEST(Coins, CanAllBeHadAndUnlockTheSolver) {
  const auto session = sessionOf("size=8x6&gen=prim&coins=9&price=3");
  const Level& level = session->level();
  ASSERT_EQ(level.coins().size(), 9);
  EXPECT_PRED2(mentions, refusalOf([&] { session->showSolution(); }), "3 more coins");
  EXPECT_PRED2(mentions, refusalOf([&] { session->showHint(); }), "3 more coins");
  for (const Cell coin : level.coins()) {
    const std::vector<double> distances = Graph(level.pane()).distancesFrom(coin);
    while (session->game().cell() != coin && !session->game().isWon()) {
      const Cell here = session->game().cell();
      for (const Port port : level.ways(here)) {
        if (distances[level.space().neighbour(here, port)] < distances[here])
          walkTo(*session, level.space().neighbour(here, port));
      }
      EXPECT_EQ(session->missingCoins(), std::max(3 - session->game().score().coins, 0));
    }
  }
  EXPECT_EQ(session->game().score().coins, 9);
  EXPECT_EQ(session->help(), GameSetup::NoHelp);
  session->showSolution();
  EXPECT_EQ(session->help(), GameSetup::Hint);
}

TEST(Enemies, ChasersNeverCatchAPlayerWhoRunsTheSolution) {
  std::size_t enemies = 0;
  for (const std::string hunter : {"bfs", "dfs", "random-mouse"}) {
    for (const std::string& link : linksOnEveryShape(
             "enemies=12&manner=chase&pace=5&hunter=" + hunter, hunter == "bfs" ? 6 : 2)) {
      const auto session = sessionOf(link);
      enemies += session->enemyGroup().enemies().size();
      for (const Cell cell : session->level().solution().subspan(1)) walkTo(*session, cell);
      ASSERT_EQ(session->game().score().catches, 0) << link;
      ASSERT_TRUE(session->game().isWon());
    }
  }
  EXPECT_GT(enemies, 150);
}

TEST(Enemies, APatientPlayerGetsPastEveryPatrol) {
  std::size_t enemies = 0;
  for (const std::string rules : {"pace=5", "pace=1&hunter=dfs"}) {
    for (const std::string& link : linksOnEveryShape("enemies=12&" + rules, 4)) {
      const auto session = sessionOf(link);
      const std::span<const Cell> solution = session->level().solution();
      enemies += session->enemyGroup().enemies().size();
      for (const EnemyGroup::Enemy& enemy : session->enemyGroup().enemies())
        EXPECT_GE(Graph(session->level().pane()).distancesFrom(solution[0])[enemy.cell], 3);

      // Patrols take no notice of the player, so all the places that it could be are found at once.
      EnemyGroup enemyGroup(session->level());
      std::set<std::size_t> places{0};
      for (int moves = 0; !places.contains(solution.size() - 1); ++moves) {
        ASSERT_LT(moves, 3000) << link;
        for (const std::size_t place : std::set(places)) places.insert(place + 1);
        for (Tick tick = 0; tick <= kMoveTicks; ++tick) {
          std::erase_if(places,
                        [&](std::size_t place) { return enemyGroup.catches(solution[place]); });
          if (tick < kMoveTicks) enemyGroup.tick(solution[0], 1);
        }
      }
    }
  }
  EXPECT_GT(enemies, 100);
}

TEST(Enemies, BeingCaughtSendsThePlayerBackToTheStart) {
  Sketch sketch = sketchIn(kMaze);
  sketch.drawing.enemies = {0, 8};
  const auto session = sessionOf(sceneToLink(clew::sceneOf(sketch)) + "&manner=chase");
  ASSERT_EQ(session->enemyGroup().enemies().size(), 1);
  pressAll(*session, "DR");
  runTicks(*session, 600);
  EXPECT_EQ(session->game().score().catches, 1);
  EXPECT_EQ(session->game().cell(), 0);
  EXPECT_EQ(session->enemyGroup().enemies()[0].cell, 8);
}

TEST(Ghost, AFriendsRunComesBackTickForTick) {
  const auto mine = sessionOf(fieldsOf(kMaze));
  pressAll(*mine, "DRD");
  runTicks(*mine, 500);
  pressAll(*mine, "UURDRD");
  const std::string ghost = trailToText(mine->game().trail(), mine->level());
  const auto theirs = sessionOf(fieldsOf(kMaze) + "&ghost=" + ghost);
  EXPECT_EQ(theirs->friendsTrail(), mine->game().trail());
  pressAll(*theirs, "U");
  runTicks(*theirs, 300);
  EXPECT_EQ(cellUnder(theirs->level().space(), theirs->ghosts().at(0)), 9);
  runTicks(*theirs, 400);
  EXPECT_EQ(cellUnder(theirs->level().space(), theirs->ghosts().at(0)), 11);
  EXPECT_PRED2(mentions, sessionOf("size=9x9&ghost=" + ghost)->ghostProblem(), "another maze");
}

TEST(Ride, FollowsEachStepOfTheSolverWithItsList) {
  const auto session = sessionOf("size=7x7&gen=kruskal&solve=bfs&mode=ride&view=first");
  Pane reference(PanePlan::of(sceneOf("size=7x7&gen=kruskal&solve=bfs"), 0));
  for (Step step = 1; step < 15; ++step) {
    const Json next = step > 1 ? sessionJson(*session)["ride"]["list"]["cells"][0] : Json("0,0");
    session->step();
    runTicks(*session, 60);
    reference.runTo({Solving, step});
    const Cell head = reference.tally()[Tally::Head];
    ASSERT_EQ(session->pose().at, centreOf(reference.space(), head));
    ASSERT_EQ(next, placeText(reference.space(), head));
  }
}

TEST(Sight, FogLiftsNearByAndStaysLifted) {
  const auto session = sessionOf(fieldsOf(kMaze) + "&fog=1");
  EXPECT_TRUE(session->sight().sees(1));
  EXPECT_FALSE(session->sight().hasSeen(2));
  pressAll(*session, "DRURD");
  EXPECT_TRUE(session->sight().sees(11));
  EXPECT_TRUE(session->sight().hasSeen(0) && !session->sight().sees(0));
}

TEST(Setup, WhatCannotBePlayedSaysWhy) {
  EXPECT_PRED2(mentions, refusalOf([] { sessionOf("shape=polar&view=first"); }), "curved");
  EXPECT_PRED2(mentions, refusalOf([] { sessionOf("shape=hex&mode=program"); }), "four directions");
  EXPECT_PRED2(mentions, refusalOf([] { sessionOf("size=600x600&enemies=1"); }), "262,144");
}

}  // namespace
}  // namespace clew::test
