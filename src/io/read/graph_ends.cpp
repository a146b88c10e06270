#include "io/read/graph_ends.hpp"

#include <algorithm>
#include <numeric>

#include "io/read/lines.hpp"
#include "space/point.hpp"

namespace clew {
namespace {

/// The nodes that one leads to, or that lead to it, nearest first.
std::vector<Cell> nodesReached(const Graph& graph, Cell root, bool isForwards) {
  const auto forEachWay = [&](auto use) {
    for (const Graph::Edge& edge : graph.edges) {
      if (isForwards || edge.costBack != Graph::kNone) use(edge.from, edge.to);
      if (!isForwards || edge.costBack != Graph::kNone) use(edge.to, edge.from);
    }
  };
  std::vector<std::uint32_t> firsts(graph.nodes.size() + 1);
  forEachWay([&](Cell from, Cell /*to*/) { ++firsts[from]; });
  std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
  std::vector<Cell> ways(firsts.back());
  forEachWay([&](Cell from, Cell to) { ways[--firsts[from]] = to; });

  std::vector<Cell> reached{root};
  std::vector<bool> isReached(graph.nodes.size());
  isReached[root] = true;
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (std::uint32_t way = firsts[reached[i]]; way < firsts[reached[i] + 1]; ++way) {
      if (!isReached[ways[way]]) reached.push_back(ways[way]);
      isReached[ways[way]] = true;
    }
  }
  return reached;
}

/// Both are well inside the town, so that a search has room to spread.
void chooseEndsInTown(Graph& graph) {
  constexpr std::size_t kTries = 7;
  std::vector<Cell> before;
  std::vector<Cell> after;
  for (std::size_t i = 0;
       i < kTries && 2 * std::min(before.size(), after.size()) < graph.nodes.size(); ++i) {
    const Cell through = graph.edges[i * graph.edges.size() / kTries].from;
    before = nodesReached(graph, through, false);
    after = nodesReached(graph, through, true);
  }
  const auto nearest = [&](const std::vector<Cell>& nodes, Point share) {
    const auto quantile = [&](std::uint32_t Graph::Node::* axis, double part) {
      std::vector<std::uint32_t> values;
      values.reserve(graph.nodes.size());
      for (const Graph::Node& node : graph.nodes) values.push_back(node.*axis);
      const auto nth =
          values.begin() + static_cast<std::ptrdiff_t>(part * static_cast<double>(values.size()));
      std::ranges::nth_element(values, nth);
      return 1.0 * *nth;
    };
    const Point aim{quantile(&Graph::Node::x, share.x), quantile(&Graph::Node::y, share.y)};
    return std::ranges::min(nodes, {}, [&](Cell node) {
      const Point off = Point{1.0 * graph.nodes[node].x, 1.0 * graph.nodes[node].y} - aim;
      return dotOf(off, off);
    });
  };
  graph.start = nearest(before, {0.25, 0.6});
  graph.goal = nearest(after, {0.85, 0.3});
}

template <typename Test>
std::optional<Cell> firstNode(const Graph& graph, Test test) {
  const auto found = std::ranges::find_if(graph.nodes, test);
  return found == graph.nodes.end() ? std::nullopt
                                    : std::optional(static_cast<Cell>(found - graph.nodes.begin()));
}

}  // namespace

void chooseEndsOf(Graph& graph, std::optional<Cell> start, std::optional<Cell> goal) {
  if (graph.kind == Graph::Streets) return chooseEndsInTown(graph);
  const auto named = [&](std::string_view word) {
    return firstNode(graph, [&](auto& node) {
      return node.name.size() == word.size() && lowerCased(node.name) == word;
    });
  };
  // S and G are only two more letters among A to Z.
  const bool hasInitials = named("s") && named("g") && !named("r");
  if (!start) start = named(hasInitials ? "s" : "start");
  if (!goal) goal = named(hasInitials ? "g" : "goal");
  graph.start = start.value_or(graph.edges.front().from);
  if (!goal)
    goal = firstNode(graph, [&](auto& node) {
      return node.estimate == 0 && &node != &graph.nodes[graph.start];
    });
  graph.goal = goal ? *goal : nodesReached(graph, graph.start, true).back();
}

}  // namespace clew
