#include "support/reference.hpp"

#include <algorithm>
#include <numbers>

#include "space/compass.hpp"

namespace clew::test {

Graph::Graph(const Maze& maze, const Costs& costs) : arcs_(maze.space().cellCount()) {
  const Space& space = maze.space();
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    if (maze.isOpen(cell)) open_.push_back(cell);
    for (const Port port : maze.passages(cell)) {
      const Cell to = space.neighbour(cell, port);
      const bool slants = space.shape() == Shape::Tile && isDiagonal(port);
      arcs_[cell].push_back({to, costs.terrainAt(to) * (slants ? std::numbers::sqrt2 : 1)});
      ++arcCount_;
    }
  }
  if (space.graph() == nullptr) return;
  for (const auto& [from, to, cost, costBack] : space.graph()->edges) {
    const double parts = space.graph()->parts;
    for (Arc& arc : arcs_[from]) arc.cost = arc.to == to ? cost / parts : arc.cost;
    const U32 back = costBack == clew::Graph::kNone ? cost : costBack;
    for (Arc& arc : arcs_[to]) arc.cost = arc.to == from ? back / parts : arc.cost;
  }
}

std::vector<double> Graph::distancesFrom(Cell source, bool byMoves) const {
  std::vector<double> distances(arcs_.size(), kUnreachable);
  distances[source] = 0;
  for (std::vector<Cell> changed{source}; !changed.empty();) {
    for (const Cell cell : std::exchange(changed, {})) {
      for (const Arc& arc : arcs_[cell]) {
        const double distance = distances[cell] + (byMoves ? 1 : arc.cost);
        if (distance > distances[arc.to] - 1e-9) continue;
        distances[arc.to] = distance;
        changed.push_back(arc.to);
      }
    }
  }
  return distances;
}

double Graph::costOf(Cell from, Cell to) const {
  const auto arc = std::ranges::find(arcs_[from], to, &Arc::to);
  if (arc == arcs_[from].end()) return kUnreachable;
  return arc->cost;
}

double Graph::costOf(std::span<const Cell> path) const {
  double cost = 0;
  for (std::size_t i = 1; i < path.size(); ++i) cost += costOf(path[i - 1], path[i]);
  return cost;
}

bool Graph::isSymmetric() const {
  for (Cell cell = 0; cell < arcs_.size(); ++cell) {
    for (const Arc& arc : arcs_[cell]) {
      if (arc.to >= arcs_.size() || costOf(arc.to, cell) == kUnreachable) return false;
    }
  }
  return true;
}

bool Graph::isConnected() const {
  if (open_.empty()) return false;
  const std::vector<double> distances = distancesFrom(open_.front(), true);
  return std::ranges::all_of(open_, [&](Cell cell) { return distances[cell] < kUnreachable; });
}

std::size_t Graph::deadEnds() const {
  return static_cast<std::size_t>(std::ranges::count(arcs_, 1U, &std::vector<Arc>::size));
}

}  // namespace clew::test
