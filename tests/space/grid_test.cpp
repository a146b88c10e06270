#include "space/grid.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "space/geometry.hpp"
#include "support/reference.hpp"

namespace clew {
namespace {

class EveryShape : public testing::TestWithParam<ShapeInfo> {
 protected:
  static std::vector<std::shared_ptr<const Grid>> grids() {
    std::vector<std::shared_ptr<const Grid>> all;
    for (const Size size : {GetParam().smallest, Size{3, 4}, Size{8, 9}, Size{7, 6}}) {
      all.push_back(std::make_shared<const Grid>(GetParam().shape, size));
    }
    return all;
  }
};

TEST_P(EveryShape, NeighboursLeadBackAndShareOneEdge) {
  for (const auto& grid : grids()) {
    std::multiset<Edge> edges;
    for (Cell cell = 0; cell < grid->cellCount(); ++cell) {
      ASSERT_EQ(grid->cellAt(grid->placeOf(cell)), cell);
      for (const Dir dir : grid->sides(cell)) {
        const Cell other = grid->neighbour(cell, dir);
        ASSERT_LT(other, grid->cellCount());
        ASSERT_TRUE(grid->sides(other).has(grid->back(cell, dir)));
        ASSERT_EQ(grid->neighbour(other, grid->back(cell, dir)), cell);
        ASSERT_EQ(grid->towards(cell, other), dir);
        const Side side = grid->sideOf(*edges.insert(grid->edgeAt(cell, dir)));
        ASSERT_EQ(side.cell + grid->neighbour(side.cell, side.dir), cell + other);
      }
    }
    for (Edge edge = 0; edge < grid->edgeLimit() + 8; ++edge) {
      ASSERT_EQ(edges.count(edge), grid->isEdge(edge) ? 2 : 0);
    }
  }
}

TEST_P(EveryShape, DistanceIsTheWayWithNoWalls) {
  for (const auto& grid : grids()) {
    Maze maze(*grid);
    ASSERT_TRUE(maze.zeroSome());
    for (Edge edge = 0; edge < grid->edgeLimit(); ++edge) {
      if (grid->isEdge(edge)) maze.carve(grid->sideOf(edge).cell, grid->sideOf(edge).dir);
    }
    const test::Graph graph(maze, Costs());
    for (Cell from = 0; from < grid->cellCount(); ++from) {
      const std::vector<double> distances = graph.distancesFrom(from);
      for (Cell to = 0; to < grid->cellCount(); ++to) {
        ASSERT_EQ(grid->distance(from, to), distances[to]) << from << " to " << to;
      }
    }
  }
}

TEST_P(EveryShape, PointingFindsTheCellAndItsNeighbours) {
  for (const auto& grid : grids()) {
    const Box whole{{0, 0}, extentOf(*grid)};
    for (Cell cell = 0; cell < grid->cellCount(); ++cell) {
      const Point centre = centreOf(*grid, cell);
      ASSERT_TRUE(whole.contains(centre));
      for (const Point nudge : {Point{0.3, 0}, Point{-0.3, 0}, Point{0, 0.3}, Point{0, -0.3}}) {
        ASSERT_EQ(cellUnder(*grid, centre + nudge), cell);
      }
      for (const Dir dir : grid->sides(cell)) {
        const double apart = lengthOf(centreOf(*grid, grid->neighbour(cell, dir)) - centre);
        ASSERT_NEAR(apart, 1, grid->shape() == Shape::Polar ? 0.8 : 1e-9);
      }
    }
    for (const Point outside : {Point{-5, -5}, whole.end() + Point{1e12, 5}}) {
      EXPECT_EQ(cellUnder(*grid, outside), kNoCell);
      EXPECT_LT(cellNear(*grid, outside), grid->cellCount());
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Grid, EveryShape, testing::ValuesIn(kShapes),
                         [](const auto& shape) { return std::string(shape.param.id); });

TEST(Grid, GoingStraightOnHexagonsKeepsToALine) {
  const Grid grid(Shape::Hex, {12, 12});
  for (const Cell origin : {grid.cellAt({6, 5}), grid.cellAt({6, 6})}) {
    for (Dir heading : grid.sides(origin)) {
      Cell cell = grid.neighbour(origin, heading);
      for (int move = 1; move < 4; ++move) {
        heading = grid.straightest(cell, heading, grid.sides(cell));
        cell = grid.neighbour(cell, heading);
      }
      EXPECT_NEAR(lengthOf(centreOf(grid, cell) - centreOf(grid, origin)), 4, 1e-9);
    }
  }
}

}  // namespace
}  // namespace clew
