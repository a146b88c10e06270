#include "runtime/gauge.hpp"

#include <cmath>
#include <utility>
#include <vector>

namespace clew {

namespace {

bool isOnGoalsSide(Mark mark) { return mark == Mark::Rival || mark == Mark::RivalFrontier; }

}  // namespace

Figures Gauge::of(Cell cell, const Exhibit* exhibit) {
  if (run_ == nullptr || !pane_->isCarved()) return {};
  Figures figures =
      exhibit != nullptr && exhibit->figures ? exhibit->figures(cell) : run_->figuresOf(cell);
  if (!figures.g) figures.g = measure(cell);
  if (!figures.label) figures.label = figures.g;
  for (auto* figure : {&figures.g, &figures.h, &figures.f, &figures.label}) {
    if (*figure) *figure = std::round(100 * **figure / pane_->costs().straight()) / 100;
  }
  return figures;
}

void Gauge::measureRoute(std::span<const Cell> route) {
  double cost = 0;
  for (std::size_t i = 0; i < route.size() && effortLeft_ > 0; ++i, --effortLeft_) {
    if (i > 0) cost += pane_->costs().of(pane_->maze().space().between(route[i - 1], route[i]));
    known_.set(route[i], cost);
  }
}

/// Joining a two-way search's halves turns round the ways back on the goal's half of the path, so
/// those no longer lead to the goal.
void Gauge::measureGoalsHalf() {
  const Maze& maze = pane_->maze();
  const std::span<const Cell> path = pane_->path();
  double cost = 0;
  for (std::size_t i = path.size(); i-- > 0;) {
    if (effortLeft_ == 0 || !isOnGoalsSide(maze.markOf(path[i]))) return;
    --effortLeft_;
    if (i + 1 < path.size()) cost += pane_->costs().of(maze.space().between(path[i + 1], path[i]));
    known_.set(path[i], cost);
  }
}

std::optional<double> Gauge::measure(Cell cell) {
  const Maze& maze = pane_->maze();
  if (run_->route() != nullptr) {
    if (known_.empty()) measureRoute(run_->route()->contents());
    return known_[cell];
  }

  if (isOnGoalsSide(maze.markOf(cell)) && !pane_->path().empty() && !known_[pane_->path().back()])
    measureGoalsHalf();
  std::vector<Cell> pending;
  for (; !known_[cell]; cell = maze.space().neighbour(cell, maze.at(cell).from())) {
    if (!maze.at(cell).hasFrom()) {
      if (cell != run_->start() && !isOnGoalsSide(maze.markOf(cell))) return std::nullopt;
      known_.set(cell, 0);
      break;
    }
    if (effortLeft_ == 0) return std::nullopt;
    --effortLeft_;
    pending.push_back(cell);
  }
  double cost = known_[cell].value_or(0);
  for (; !pending.empty(); pending.pop_back()) {
    const Move back = maze.space().move(pending.back(), maze.at(pending.back()).from());
    cost += pane_->costs().of(maze.space().reversed(back));
    known_.set(pending.back(), cost);
  }
  return cost;
}

std::optional<Cell> cameFrom(const Maze& maze, Cell cell) {
  const CellState state = maze.at(cell);
  const PortSet ways = state.hasFrom() ? state.wayBack() : state.passages();
  return ways.size() == 1 ? std::optional(maze.space().neighbour(cell, ways.first()))
                          : std::nullopt;
}

}  // namespace clew
