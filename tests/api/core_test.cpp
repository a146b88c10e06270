#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <queue>

#include "base/json.hpp"
#include "clew/clew.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

/// The fewest moves from start to goal, by nothing but the public interface.
int movesThrough(const core::Maze& maze) {
  std::map<core::Cell, int> moves{{maze.start(), 0}};
  std::queue<core::Cell> queue({maze.start()});
  for (; !queue.empty(); queue.pop()) {
    for (const core::Cell next : maze.passages(queue.front())) {
      if (moves.emplace(next, moves[queue.front()] + 1).second) queue.push(next);
    }
  }
  return moves.at(maze.goal());
}

TEST(Core, AMazeIsItsLinksAndCanBeWalked) {
  for (const ShapeInfo& info : kShapes) {
    const std::string link = "loops=30&shape=" + std::string(info.id);
    const core::Maze maze = core::Maze::fromLink(link);
    EXPECT_EQ(maze.hash(), carved(link)->maze().hash());
    const core::Solution solution = maze.solve("bfs");
    EXPECT_EQ(solution.outcome, core::Outcome::Solved);
    EXPECT_EQ(solution.path.size() - 1, movesThrough(maze)) << link;
    double length = 0;
    for (std::size_t i = 1; i < solution.path.size(); ++i)
      length += maze.costOfMove(solution.path[i - 1], solution.path[i]);
    EXPECT_EQ(solution.length, length) << link;
    EXPECT_EQ(solution.path.front(), maze.start());
    EXPECT_EQ(solution.path.back(), maze.goal());
    EXPECT_EQ(core::Maze::fromFile(maze.write("clew")).hash(), maze.hash());
  }
}

TEST(Core, APathCostsWhatItsCellsDo) {
  const core::Maze maze = core::Maze::fromLink("size=20x15&terrain=1&loops=50");
  const core::Solution solution = maze.solve();
  int cost = -maze.cost(maze.start());
  for (const core::Cell cell : solution.path) cost += maze.cost(cell);
  EXPECT_EQ(solution.length, cost);
  EXPECT_GT(cost, movesThrough(maze));
  EXPECT_EQ(maze.cellCount(), 300U);
  EXPECT_EQ(maze.placeOf(43).x, 3U);
  EXPECT_EQ(maze.centreOf(43).y, 2.5);
}

TEST(Core, AFileWithNoWayThroughIsAnAnswer) {
  const core::Maze maze = core::Maze::fromFile("#####\n#S#E#\n#####\n");
  EXPECT_EQ(maze.solve().outcome, core::Outcome::NoPath);
  EXPECT_FALSE(maze.solve().length);
  EXPECT_FALSE(maze.isOpen(0));
  EXPECT_TRUE(maze.write("tileset").starts_with("\x89PNG"));
}

TEST(Core, NoticesAndLossesReachTheCallerWhoCanCorrectTheReading) {
  const std::string table = "0,1,0\n0,1,0\n0,0,0\n";
  EXPECT_NE(core::Maze::fromFile(table).notices().at(0).find("the other reading takes 0"),
            std::string::npos);
  const core::Maze swapped = core::Maze::fromFileWith(table, {.legend = "0=wall"});
  EXPECT_EQ(swapped.solve().length, 1);
  EXPECT_THROW(core::Maze::fromFileWith(table, {.start = "1,0"}), core::Error);
  EXPECT_EQ(core::Maze::fromLink("size=9x9&terrain=1").lossesIn("text").size(), 1U);
  EXPECT_EQ(core::Crossword::build("cat,Pet\ntap\nact,Do\n", "effort=1").notices,
            std::vector<std::string>{"\"tap\" has no clue."});
}

TEST(Core, ACrosswordNamesWhatItLeftOut) {
  const auto built = core::Crossword::build("planet,Orbits\ncomet,Icy\nzzz,Sleep\n", "effort=1");
  EXPECT_EQ(Json::parse(built.file)["clues"]["Across"].size(), 1U);
  ASSERT_EQ(built.leftOut.size(), 1U);
  EXPECT_EQ(built.leftOut[0].answer, "zzz");
}

TEST(Core, AllBadInputIsThePublicError) {
  const core::Maze maze = core::Maze::fromLink("shape=hex&size=3x3");
  EXPECT_THROW(core::Maze::fromLink("size=0x0"), core::Error);
  EXPECT_THROW(core::Maze::fromFile(""), core::Error);
  EXPECT_THROW(maze.solve("jps"), core::Error);
  EXPECT_THROW(maze.write("text"), core::Error);
  EXPECT_THROW(maze.passages(9), core::Error);
  EXPECT_THROW(core::Crossword::build("cat,Pet\ntap,Faucet", "seed=%FF"), core::Error);
}

}  // namespace
}  // namespace clew::test
