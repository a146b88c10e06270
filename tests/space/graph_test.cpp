// Holds each algorithm that claims to work on any space to that, on graphs that are like no grid.

#include "space/shapes/graph.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "algorithms/generate/registry.hpp"
#include "algorithms/solve/registry.hpp"
#include "base/input_error.hpp"
#include "space/geometry.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

/// A tangle with a hub that uses every port, leaves, crossings, and costs unlike its lengths.
struct Tangle {
  explicit Tangle(int seed) {
    constexpr Cell kNodes = 19;
    Random random(std::to_string(seed), Stream::Carving);
    const auto coordinate = [&] { return static_cast<std::uint16_t>(random.below(60)); };
    for (Cell node = 0; node < kNodes; ++node) nodes.push_back({coordinate(), coordinate()});

    std::vector<unsigned> degrees(kNodes);
    const auto join = [&](Cell from, Cell to) {
      if (from == to || costs.contains({from, to}) ||
          std::max(degrees[from], degrees[to]) == kPortCount)
        return false;
      edges.push_back({from, to, 3 + random.below(30)});
      costs[{from, to}] = costs[{to, from}] = edges.back().cost;
      ++degrees[from];
      ++degrees[to];
      return true;
    };
    for (Cell node = 1; node <= kPortCount; ++node) join(node, 0);
    for (Cell node = kPortCount + 1; node < kNodes; ++node) {
      while (!join(random.below(node), node)) continue;
    }
    for (int extra = 0; extra < 9; ++extra) join(random.below(kNodes), random.below(kNodes));
  }

  /// By Floyd and Warshall's method, from the edges alone.
  std::vector<std::vector<double>> distances(const Maze& maze, bool byMoves) const {
    std::vector apart(nodes.size(), std::vector(nodes.size(), kUnreachable));
    for (const auto& [ends, cost] : costs) {
      const auto [from, to] = ends;
      apart[from][from] = 0;
      if (maze.passages(from).has(maze.space().towards(from, to)))
        apart[from][to] = byMoves ? 1 : cost;
    }
    for (std::size_t via = 0; via < nodes.size(); ++via) {
      for (auto& row : apart) {
        for (std::size_t to = 0; to < nodes.size(); ++to)
          row[to] = std::min(row[to], row[via] + apart[via][to]);
      }
    }
    return apart;
  }

  std::vector<GraphNode> nodes;
  std::vector<GraphEdge> edges;
  std::map<std::pair<Cell, Cell>, U32> costs;
};

/// From its last node to the one that the seed names.
PanePlan planOn(const Space& space, const std::string& link, int seed) {
  PanePlan plan = PanePlan::of(sceneOf(link + "&seed=" + std::to_string(seed)), 0);
  plan.blueprint.shape = space.shape();
  plan.blueprint.size = space.size();
  plan.ends = {EndsRule::ByHand, {space.cellCount() - 1, 0}, {static_cast<U32>(seed), 0}};
  plan.judged = true;
  return plan;
}

std::vector<Case> casesOnGraphs(std::span<const Algorithm> registry, bool isGenerator) {
  std::vector<Case> cases;
  for (const Algorithm& algorithm : registry) {
    if (algorithm.worksOn(Shape::Graph)) cases.push_back({&algorithm, Shape::Graph, isGenerator});
  }
  return cases;
}

class OnAGraph : public testing::TestWithParam<Case> {
 protected:
  static std::vector<std::string> variants() {
    std::vector<std::string> all = optionVariants(GetParam());
    all.emplace_back(GetParam().algorithm->id);
    return all;
  }
};
class GeneratorOnAGraph : public OnAGraph {};
class SolverOnAGraph : public OnAGraph {};

TEST_P(GeneratorOnAGraph, CarvesASpanningTreeAndStepsBackThroughIt) {
  for (int seed = 0; seed < 8; ++seed) {
    const Tangle tangle(seed);
    const Space space = spaceOfGraph(tangle.nodes, tangle.edges);
    for (const std::string& variant : variants()) {
      Pane pane(planOn(space, "gen=" + variant, seed), 1 << 20, &space);
      pane.track().seek({Carving, 5}, Deadline::never(), kEnd);
      const std::vector<U32> early = snapshot(pane);
      pane.track().seek({Carving, kEnd}, Deadline::never(), kEnd);

      const Graph carved(pane);
      ASSERT_TRUE(carved.isSymmetric() && carved.isTree()) << variant;
      ASSERT_LT(std::ranges::max(tangle.distances(pane.maze(), true)[0]), kUnreachable) << variant;
      pane.track().seek({Carving, 5}, Deadline::never(), kEnd);
      ASSERT_EQ(snapshot(pane), early) << variant;
    }
  }
}

TEST_P(SolverOnAGraph, KeepsItsGuarantee) {
  const Algorithm& solver = *GetParam().algorithm;
  for (int seed = 0; seed < 12; ++seed) {
    const Tangle tangle(seed);
    const Space space = spaceOfGraph(tangle.nodes, tangle.edges);
    for (const std::string& variant : variants()) {
      SCOPED_TRACE(variant + " " + std::to_string(seed));
      Pane pane(planOn(space, "gen=kruskal&loops=100&solve=" + variant, seed), 0, &space);
      pane.runTo({Solving, kEnd});
      const std::span<const Cell> path = pane.path();
      ASSERT_EQ(pane.outcome(), Outcome::Solved);
      ASSERT_EQ(path.front(), space.cellCount() - 1);
      ASSERT_EQ(path.back(), seed);

      const auto moves = tangle.distances(pane.maze(), true);
      double cost = 0;
      for (std::size_t i = 1; i < path.size(); ++i) {
        ASSERT_EQ(moves[path[i - 1]][path[i]], 1);
        cost += tangle.costs.at({path[i - 1], path[i]});
      }
      const double least = tangle.distances(pane.maze(), false)[path.front()][path.back()];
      EXPECT_EQ(pane.length(), cost);
      EXPECT_EQ(pane.isShortest(), cost == least);
      if (variant != solver.id) continue;
      if (solver.guarantee == Guarantee::Cheapest) EXPECT_EQ(cost, least);
      if (solver.guarantee == Guarantee::FewestMoves)
        EXPECT_EQ(path.size() - 1, moves[path.front()][path.back()]);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Registry, GeneratorOnAGraph,
                         testing::ValuesIn(casesOnGraphs(generators(), true)), kCaseName);
INSTANTIATE_TEST_SUITE_P(Registry, SolverOnAGraph,
                         testing::ValuesIn(casesOnGraphs(solvers(), false)), kCaseName);

TEST(GraphSpace, HasEachEdgeOnceWithItsCostAndAConsistentEstimate) {
  const Tangle tangle(1);
  const Space space = spaceOfGraph(tangle.nodes, tangle.edges);
  const Costs costs(space, false, {});
  std::map<std::pair<Cell, Cell>, U32> found;
  for (Edge edge = 0; edge < space.edgeLimit(); ++edge) {
    if (!space.isEdge(edge)) continue;
    const Move there = space.move(space.sideOf(edge).cell, space.sideOf(edge).port);
    for (const Move move : {there, space.reversed(there)}) {
      ASSERT_EQ(space.edgeAt(move.from, move.port), edge);
      ASSERT_TRUE(found.emplace(std::pair(move.from, move.to), costs.of(move)).second);
      for (Cell goal = 0; goal < space.cellCount(); ++goal)
        ASSERT_LE(space.distance(move.from, goal), costs.of(move) + space.distance(move.to, goal));
    }
  }
  EXPECT_EQ(found, tangle.costs);
  EXPECT_GT(space.distance(0, 1) + space.distance(2, 3) + space.distance(4, 5), 0);
}

TEST(GraphSpace, PointingFindsEachNode) {
  const Tangle tangle(2);
  const Space space = spaceOfGraph(tangle.nodes, tangle.edges);
  for (Cell node = 0; node < space.cellCount(); ++node) {
    EXPECT_TRUE((Box{{0, 0}, extentOf(space)}.contains(centreOf(space, node))));
    EXPECT_EQ(cellUnder(space, centreOf(space, node) + Point{0.3, 0.3}), node);
  }
}

TEST(GraphSpace, WilsonReachesEverySpanningTree) {
  // Cayley's formula gives 16 for four nodes that all touch.
  const Space space =
      spaceOfGraph(std::vector<GraphNode>(4),
                   std::vector<GraphEdge>{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}});
  std::set<std::string> trees;
  for (int seed = 0; seed < 200; ++seed) {
    PanePlan plan = planOn(space, "gen=wilson", 0);
    plan.blueprint.seed = std::to_string(seed);
    Pane pane(plan, 0, &space);
    pane.runTo({Carving, kEnd});
    trees.insert(pane.maze().hash());
  }
  EXPECT_EQ(trees.size(), 16);
}

TEST(GraphSpace, NamesAnEdgeThatItCannotHold) {
  const Tangle tangle(1);
  for (const auto& [edge, cause] :
       std::vector<std::pair<GraphEdge, std::string>>{{{3, 99}, "not there"},
                                                      {{3, 3}, "itself"},
                                                      {{0, 1}, "twice"},
                                                      {{17, 18, 0}, "nothing"},
                                                      {{17, 18, ~0U}, "too costly"},
                                                      {{18, 0}, "more than 8"}}) {
    std::vector<GraphEdge> edges = tangle.edges;
    edges.push_back(edge);
    try {
      spaceOfGraph(tangle.nodes, edges);
      ADD_FAILURE() << cause;
    } catch (const InputError& error) {
      EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
    }
  }
}

}  // namespace
}  // namespace clew::test
