#include "space/space.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "space/geometry.hpp"
#include "space/surface.hpp"
#include "support/graphs.hpp"
#include "support/reference.hpp"

namespace clew {
namespace {

class EveryShape : public testing::TestWithParam<ShapeInfo> {
 protected:
  static std::vector<std::shared_ptr<const Space>> spaces() {
    std::vector<std::shared_ptr<const Space>> all;
    const ShapeInfo& info = GetParam();
    for (Size size : {info.smallest, Size{3, 4}, Size{8, 9}, Size{7, 6}}) {
      if (info.hasOneSize) size = {std::min(size.height, 5U), std::min(size.height, 5U)};
      const Grid grid{info.shape, size, info.field == "floors" ? 3U : 1U,
                      info.field == "weave" ? 80U : 0U, size.width};
      all.push_back(std::make_shared<const Space>(
          info.has(Capability::Graph)
              ? Grid::of(test::tangle(static_cast<int>(size.height), info.shape == Shape::Digraph))
              : grid));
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

TEST_P(EveryShape, DistanceIsTheWayWithNoWallsOrAConsistentEstimateOfIt) {
  for (const auto& space : spaces()) {
    Maze maze(*space);
    ASSERT_TRUE(maze.zeroSome());
    for (Edge edge = 0; edge < space->edgeLimit(); ++edge) {
      if (space->isEdge(edge)) maze.carve(space->sideOf(edge).cell, space->sideOf(edge).port);
    }
    const Costs costs(*space, false, {});
    const test::Graph graph(maze, costs);
    for (Cell from = 0; from < space->cellCount(); ++from) {
      const std::vector<double> distances = graph.distancesFrom(from);
      for (Cell to = 0; to < space->cellCount(); ++to) {
        const U32 distance = space->distance(from, to);
        if (space->has(Capability::Distance))
          ASSERT_EQ(distance, distances[to]) << from << " to " << to;
        ASSERT_LE(distance, distances[to] * costs.straight() + 1e-6) << from << " to " << to;
        ASSERT_EQ(distance, space->distance(to, from));
        for (const Port port : space->ports(from))
          ASSERT_LE(distance, costs.of(space->move(from, port)) +
                                  space->distance(space->neighbour(from, port), to));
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
        ASSERT_EQ(cellUnder(*space, centre + nudge * (space->has(Capability::Regular) ? 1 : 0.8)),
                  cell);
      }
      for (const Port port : space->has(Capability::Regular) ? space->ports(cell) : PortSet()) {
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

TEST_P(EveryShape, EachCellIsAClosedPolygonThatMeetsItsNeighboursOnceFolded) {
  for (const auto& space : GetParam().has(Capability::Graph) ? decltype(spaces())() : spaces()) {
    const auto inSpace = [&](Cell cell, Point point) {
      return folded(*space, space->placeOf(cell).y / space->size().height, point, 1);
    };
    for (Cell cell = 0; cell < space->cellCount(); ++cell) {
      const std::vector<Segment> rim = rimOf(*space, cell);
      for (std::size_t i = 0; i < rim.size(); ++i)
        ASSERT_LT(lengthOf(rim[i].to - rim[(i + 1) % rim.size()].from), 1e-6) << cell;
      // A tunnel's mouths are a cell apart.
      for (const Port port :
           GetParam().field == "weave" ? PortSet() : space->ports(cell) & space->outlineOf(cell)) {
        const auto [other, back] = space->across(cell, port);
        const Point3 here = inSpace(cell, segmentOf(*space, cell, port).from);
        const Segment there = segmentOf(*space, other, back);
        const auto gapTo = [&](Point end) {
          return dotOf(inSpace(other, end) - here, inSpace(other, end) - here);
        };
        ASSERT_LT(std::min(gapTo(there.from), gapTo(there.to)), 1e-3) << cell << " to " << other;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Space, EveryShape, testing::ValuesIn(kShapes),
                         [](const auto& shape) { return replacedAll(shape.param.id, "-", "_"); });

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
