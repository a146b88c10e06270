#include "space/space.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "space/geometry.hpp"
#include "support/reference.hpp"

namespace clew {
namespace {

class EveryShape : public testing::TestWithParam<ShapeInfo> {
 protected:
  static std::vector<std::shared_ptr<const Space>> spaces() {
    std::vector<std::shared_ptr<const Space>> all;
    for (const Size size : {GetParam().smallest, Size{3, 4}, Size{8, 9}, Size{7, 6}}) {
      all.push_back(std::make_shared<const Space>(GetParam().shape, size));
    }
    return all;
  }
};

TEST_P(EveryShape, NeighboursLeadBackAndShareOneEdge) {
  for (const auto& space : spaces()) {
    std::multiset<Edge> edges;
    for (Cell cell = 0; cell < space->cellCount(); ++cell) {
      ASSERT_EQ(space->cellAt(space->placeOf(cell)), cell);
      for (const Port port : space->ports(cell)) {
        const Cell other = space->neighbour(cell, port);
        ASSERT_LT(other, space->cellCount());
        ASSERT_TRUE(space->ports(other).has(space->back(cell, port)));
        ASSERT_EQ(space->neighbour(other, space->back(cell, port)), cell);
        ASSERT_EQ(space->towards(cell, other), port);
        const Side side = space->sideOf(*edges.insert(space->edgeAt(cell, port)));
        ASSERT_EQ(side.cell + space->neighbour(side.cell, side.port), cell + other);
      }
    }
    for (Edge edge = 0; edge < space->edgeLimit() + 8; ++edge) {
      ASSERT_EQ(edges.count(edge), space->isEdge(edge) ? 2 : 0);
    }
  }
}

TEST_P(EveryShape, DistanceIsTheWayWithNoWalls) {
  for (const auto& space : spaces()) {
    Maze maze(*space);
    ASSERT_TRUE(maze.zeroSome());
    for (Edge edge = 0; edge < space->edgeLimit(); ++edge) {
      if (space->isEdge(edge)) maze.carve(space->sideOf(edge).cell, space->sideOf(edge).port);
    }
    const test::Graph graph(maze, Costs());
    for (Cell from = 0; from < space->cellCount(); ++from) {
      const std::vector<double> distances = graph.distancesFrom(from);
      for (Cell to = 0; to < space->cellCount(); ++to) {
        ASSERT_EQ(space->distance(from, to), distances[to]) << from << " to " << to;
      }
    }
  }
}

TEST_P(EveryShape, PointingFindsTheCellAndItsNeighbours) {
  for (const auto& space : spaces()) {
    const Box whole{{0, 0}, extentOf(*space)};
    for (Cell cell = 0; cell < space->cellCount(); ++cell) {
      const Point centre = centreOf(*space, cell);
      ASSERT_TRUE(whole.contains(centre));
      for (const Point nudge : {Point{0.3, 0}, Point{-0.3, 0}, Point{0, 0.3}, Point{0, -0.3}}) {
        ASSERT_EQ(cellUnder(*space, centre + nudge), cell);
      }
      for (const Port port : space->ports(cell)) {
        const double apart = lengthOf(centreOf(*space, space->neighbour(cell, port)) - centre);
        ASSERT_NEAR(apart, 1, space->shape() == Shape::Polar ? 0.8 : 1e-9);
      }
    }
    for (const Point outside : {Point{-5, -5}, whole.end() + Point{1e12, 5}}) {
      EXPECT_EQ(cellUnder(*space, outside), kNoCell);
      EXPECT_LT(cellNear(*space, outside), space->cellCount());
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Space, EveryShape, testing::ValuesIn(kShapes),
                         [](const auto& shape) { return std::string(shape.param.id); });

TEST(Space, GoingStraightOnHexagonsKeepsToALine) {
  const Space space(Shape::Hex, {12, 12});
  for (const Cell origin : {space.cellAt({6, 5}), space.cellAt({6, 6})}) {
    for (Port heading : space.ports(origin)) {
      Cell cell = space.neighbour(origin, heading);
      for (int move = 1; move < 4; ++move) {
        heading = space.straightest(cell, heading, space.ports(cell));
        cell = space.neighbour(cell, heading);
      }
      EXPECT_NEAR(lengthOf(centreOf(space, cell) - centreOf(space, origin)), 4, 1e-9);
    }
  }
}

}  // namespace
}  // namespace clew
