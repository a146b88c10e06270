// The figures that the inspector shows are those that a student would work out.

#include <gtest/gtest.h>

#include <cmath>

#include "features/inspect/step_json.hpp"
#include "runtime/gauge.hpp"
#include "runtime/report.hpp"
#include "space/geometry.hpp"
#include "space/place_text.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

double straightLine(const Space& space, Cell from, Cell to) {
  return lengthOf(centreOf(space, from) - centreOf(space, to));
}

TEST(Euclidean, IsTheStraightLineToTwoDecimalsInEverySolver) {
  for (const std::string solver : {"astar", "greedy", "ida-star"}) {
    const std::string link = "size=4x4&solve=" + solver + ":heuristic=euclidean-exact&shape=";
    for (const std::string shape : {"square", "hex", "triangle"}) {
      const auto pane = carved(link + shape);
      pane->runTo({Solving, 1});
      for (Cell cell = 0; cell < 16; ++cell) {
        EXPECT_NEAR(Gauge(*pane).of(cell).h.value_or(-1), straightLine(pane->space(), cell, 15),
                    0.0051)
            << solver << " on " << shape;
      }
    }
  }
  const auto pane = carved("size=4x4&solve=ida-star:heuristic=euclidean-exact");
  pane->runTo({Solving, 1});
  EXPECT_EQ(paneJson(*pane)["counts"]["bound"], 4.24);
}

TEST(Euclidean, AStarTakesCellsInTheOrderOfTheirTrueF) {
  for (int seed = 0; seed < 5; ++seed) {
    const auto pane = carved("gen=kruskal&loops=100&solve=astar:heuristic=euclidean-exact&seed=" +
                             std::to_string(seed));
    double last = 0;
    for (Step step = 1; pane->runTo({Solving, step}), pane->outcome() == Outcome::Undecided;
         ++step) {
      const Cell cell = pane->tally()[Tally::Head];
      const double f = Gauge(*pane).of(cell).g.value_or(-1) +
                       straightLine(pane->space(), cell, pane->tally()[Tally::Goal]);
      ASSERT_GE(f, last - 1e-9) << "step " << step;
      last = f;
    }
    EXPECT_GT(last, 40);
  }
}

/// The moves from a cell to every other.
std::vector<double> movesFrom(const Maze& maze, Cell source) {
  std::vector<double> moves(maze.space().cellCount(), -1);
  std::vector<Cell> queue{source};
  moves[source] = 0;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const Port port : maze.passages(queue[i])) {
      const Cell next = maze.space().neighbour(queue[i], port);
      if (moves[next] >= 0) continue;
      moves[next] = moves[queue[i]] + 1;
      queue.push_back(next);
    }
  }
  return moves;
}

void expectOwnDistances(const std::string& link) {
  const auto pane = carved(link);
  const Space& space = pane->space();
  const std::array moves{movesFrom(pane->maze(), 0),
                         movesFrom(pane->maze(), space.cellCount() - 1)};
  int rows = 0;
  for (Step step = 1; pane->outcome() == Outcome::Undecided; ++step) {
    pane->runTo({Solving, step});
    const Json exhibits = stepJson(*pane, narrate(*pane), 100)["exhibits"];
    for (std::size_t side = 0; side < 2; ++side) {
      for (const Json& row : exhibits[side]["rows"]) {
        const Cell cell = space.cellAt(placeFromText(row["place"], "", space.grid()));
        ASSERT_EQ(row["g"], moves[side][cell]) << link << " at step " << step;
        ++rows;
      }
    }
  }
  EXPECT_GT(rows, 0);
}

TEST(TwoWaySearches, ListEachSidesOwnDistancesToTheLastStep) {
  expectOwnDistances("size=7x5&gen=kruskal&loops=60&solve=bidirectional-bfs");
  for (int seed = 0; seed < 10; ++seed) {
    const std::string maze = "size=9x7&gen=kruskal&seed=" + std::to_string(seed);
    expectOwnDistances(maze + "&loops=60&solve=bidirectional-bfs");
    // Without loops, the first way that it finds to a cell is the only one.
    expectOwnDistances(maze + "&solve=bidirectional-astar");
  }
}

}  // namespace
}  // namespace clew::test
