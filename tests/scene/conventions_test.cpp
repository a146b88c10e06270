// Each course's searches are written here as its students write them, on plain coordinates.

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>

#include "runtime/report.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

using Spot = std::pair<int, int>;

struct Node {
  Spot spot;
  std::vector<Spot> path;
};

struct Homework {
  std::size_t count = 0;
  std::vector<Spot> path;
};

class Grid {
 public:
  Grid(const Pane& pane, std::string ways)
      : start(spotOf(pane, pane.tally()[Tally::Start])),
        goal(spotOf(pane, pane.tally()[Tally::Goal])),
        ways_(std::move(ways)) {
    for (Cell cell = 0; cell < pane.space().cellCount(); ++cell) {
      if (pane.maze().isOpen(cell)) floor_.insert(spotOf(pane, cell));
    }
  }

  static Spot spotOf(const Pane& pane, Cell cell) {
    const auto [x, y] = pane.space().placeOf(cell);
    return {static_cast<int>(x), static_cast<int>(y)};
  }

  std::vector<Node> children(const Node& node) const {
    std::vector<Node> all;
    for (const char way : ways_) {
      const Spot next{node.spot.first + (way == 'r' ? 1 : 0) - (way == 'l' ? 1 : 0),
                      node.spot.second + (way == 'd' ? 1 : 0) - (way == 'u' ? 1 : 0)};
      if (!floor_.contains(next)) continue;
      all.push_back({next, node.path});
      all.back().path.push_back(next);
    }
    return all;
  }

  /// The least is taken first.
  int priorityOf(const std::string& solver, const Node& node) const {
    const int h = std::abs(goal.first - node.spot.first) + std::abs(goal.second - node.spot.second);
    const int g = static_cast<int>(node.path.size());
    return (solver == "astar" || solver == "dijkstra" ? g : 0) +
           (solver == "astar" || solver == "greedy" ? h : 0);
  }

  Spot start;
  Spot goal;

 private:
  std::string ways_;
  std::set<Spot> floor_;
};

Node takeFrom(std::vector<Node>& frontier, const std::string& solver,
              const std::function<bool(const Node&, const Node&)>& isBefore) {
  const auto taken =
      solver == "dfs" ? frontier.end() - 1 : std::ranges::min_element(frontier, isBefore);
  Node node = std::move(*taken);
  frontier.erase(taken);
  return node;
}

/// Every successor goes on the fringe, and one that is already closed is skipped when it comes off.
Homework pacman(const Grid& grid, const std::string& solver) {
  std::vector<Node> fringe{{grid.start, {grid.start}}};
  std::set<Spot> closed;
  while (!fringe.empty()) {
    const Node node = takeFrom(fringe, solver, [&](const Node& one, const Node& other) {
      return grid.priorityOf(solver, one) < grid.priorityOf(solver, other);
    });
    if (node.spot == grid.goal) return {closed.size(), node.path};
    if (!closed.insert(node.spot).second) continue;
    for (const Node& child : grid.children(node)) fringe.push_back(child);
  }
  return {};
}

/// A state is on the frontier once. Equal nodes are ordered by their states.
Homework aima(const Grid& grid, const std::string& solver) {
  std::vector<Node> frontier{{grid.start, {grid.start}}};
  std::set<Spot> explored;
  const auto rank = [&](const Node& node) {
    return std::pair(grid.priorityOf(solver, node), solver == "bfs" ? Spot() : node.spot);
  };
  while (!frontier.empty()) {
    const Node node = takeFrom(frontier, solver, [&](const Node& one, const Node& other) {
      return rank(one) < rank(other);
    });
    if (node.spot == grid.goal) return {explored.size(), node.path};
    explored.insert(node.spot);
    for (const Node& child : grid.children(node)) {
      const auto waiting = std::ranges::find(frontier, child.spot, &Node::spot);
      if (waiting != frontier.end() && rank(child) < rank(*waiting)) *waiting = child;
      if (waiting != frontier.end() || explored.contains(child.spot)) continue;
      if (solver == "bfs" && child.spot == grid.goal) return {explored.size(), child.path};
      frontier.push_back(child);
    }
  }
  return {};
}

/// A state is on the frontier once, and each one removed is counted.
Homework cs50(const Grid& grid, const std::string& solver) {
  std::vector<Node> frontier{{grid.start, {grid.start}}};
  std::set<Spot> explored;
  while (!frontier.empty()) {
    const Node node = takeFrom(frontier, solver, [](const Node&, const Node&) { return false; });
    explored.insert(node.spot);
    if (node.spot == grid.goal) return {explored.size(), node.path};
    for (const Node& child : grid.children(node)) {
      if (!explored.contains(child.spot) &&
          std::ranges::count(frontier, child.spot, &Node::spot) == 0)
        frontier.push_back(child);
    }
  }
  return {};
}

void expectHomework(const std::string& course, const std::string& ways,
                    const std::vector<std::string>& solvers,
                    Homework (*search)(const Grid&, const std::string&)) {
  for (int seed = 0; seed < 16; ++seed) {
    for (const std::string& solver : solvers) {
      // The pane's own options give way to the course's.
      std::string link = "problem=" + std::string(seed % 2 == 0 ? "rocks" : "rooms");
      link.append("&size=17x12&seed=")
          .append(std::to_string(seed))
          .append("&conventions=")
          .append(course);
      link.append("&solve=").append(solver).append(":order=lrdu");
      const auto pane = solved(link);
      const Homework expected = search(Grid(*pane, ways), solver);
      std::vector<Spot> path;
      for (const Cell cell : pane->path()) path.push_back(Grid::spotOf(*pane, cell));
      EXPECT_EQ(paneJson(*pane, sceneOf(link).conventions)["count"], expected.count) << link;
      EXPECT_EQ(path, expected.path) << link;
    }
  }
}

TEST(Conventions, GivePacmansCountsAndPaths) {
  expectHomework("pacman", "udrl", {"dfs", "bfs", "dijkstra", "astar", "greedy"}, pacman);
}

TEST(Conventions, GiveAimasCountsAndPaths) {
  expectHomework("aima", "udlr", {"dfs", "bfs", "dijkstra", "astar", "greedy"}, aima);
}

TEST(Conventions, GiveCs50sCountsAndPaths) { expectHomework("cs50", "udlr", {"dfs", "bfs"}, cs50); }

}  // namespace
}  // namespace clew::test
