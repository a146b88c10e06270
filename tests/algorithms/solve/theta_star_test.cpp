#include <gtest/gtest.h>

#include <cmath>

#include "algorithms/solve/sight_lines.hpp"
#include "space/geometry.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

/// By clipping the line to each rock's square, edges and all.
bool touchesRock(const Maze& maze, Cell from, Cell to) {
  const Point start = centreOf(maze.space(), from);
  const Point way = centreOf(maze.space(), to) - start;
  for (Cell tile = 0; tile < maze.space().cellCount(); ++tile) {
    const Point off = centreOf(maze.space(), tile) - start;
    const auto overlaps = [](double at, double reach) {
      return at >= std::min(reach, 0.0) - 0.5 && at <= std::max(reach, 0.0) + 0.5;
    };
    if (!maze.isOpen(tile) && overlaps(off.x, way.x) && overlaps(off.y, way.y) &&
        2 * std::abs(crossOf(off, way)) <= std::abs(way.x) + std::abs(way.y))
      return true;
  }
  return false;
}

TEST(ThetaStar, SeesJustAlongTheLinesThatTouchNoRock) {
  const auto pane = carved("problem=rocks&size=11x9");
  const Maze& maze = pane->maze();
  for (Cell from = 0; from < maze.space().cellCount(); ++from) {
    for (Cell to = 0; to < maze.space().cellCount() && maze.isOpen(from); ++to)
      ASSERT_EQ(isInSight(maze, from, to), !touchesRock(maze, from, to)) << from << " to " << to;
  }
}

TEST(ThetaStar, CrossesAFieldInOneLine) {
  const auto pane = solved("problem=field&start=1,2&goal=25,9&solve=theta-star");
  EXPECT_EQ(pane->length(), 25);
  EXPECT_EQ(pane->cornersTo(pane->path().back()).size(), 2);
}

TEST(ThetaStar, GoesFromCornerToCornerAndIsShorterThanAStar) {
  double saved = 0;
  for (int seed = 0; seed < 20; ++seed) {
    const std::string link = std::string("problem=") + (seed % 2 == 0 ? "rocks" : "rooms") +
                             "&diagonal=" + std::to_string(seed / 2 % 2) +
                             "&seed=" + std::to_string(seed);
    const auto pane = solved(link + "&solve=theta-star");
    const std::vector<Cell> corners = pane->cornersTo(pane->path().back());
    double length = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
      ASSERT_FALSE(touchesRock(pane->maze(), corners[i - 1], corners[i])) << link;
      length +=
          lengthOf(centreOf(pane->space(), corners[i]) - centreOf(pane->space(), corners[i - 1]));
    }
    EXPECT_NEAR(pane->length().value_or(0), length, 1e-9);
    EXPECT_LE(length, solved(link)->length().value_or(0) + 1e-9) << link;
    saved += solved(link)->length().value_or(0) - length;
  }
  EXPECT_GT(saved, 20);
}

}  // namespace
}  // namespace clew::test
