#include "maze/flood.hpp"

namespace clew {

Flood::Flood(const Maze& maze, const Costs& costs, Cell source)
    : maze_(&maze),
      costs_(&costs),
      reached_(maze.grid().cellCount()),
      queues_(std::size_t{costs.hasTerrain() ? Costs::kDearestTerrain : 1} *
              (costs.hasDiagonals() ? 2 : 1)) {
  queues_.front().push_back({0, source});
}

std::deque<Flood::Arrival>* Flood::cheapestQueue() {
  std::deque<Arrival>* cheapest = nullptr;
  for (auto& queue : queues_) {
    if (queue.empty()) continue;
    if (cheapest == nullptr || queue.front().cost < cheapest->front().cost) cheapest = &queue;
  }
  return cheapest;
}

bool Flood::spreadSome(Cell target) {
  constexpr int kCellsPerSlice = 4096;
  for (int left = kCellsPerSlice; left > 0; --left) {
    std::deque<Arrival>* queue = cheapestQueue();
    if (queue == nullptr) return true;
    const Arrival arrival = queue->front();
    queue->pop_front();
    if (reached_[arrival.cell]) continue;
    reached_[arrival.cell] = true;
    last_ = arrival;
    if (arrival.cell == target) return true;

    for (const Dir dir : maze_->passages(arrival.cell)) {
      const Cell next = maze_->grid().neighbour(arrival.cell, dir);
      if (reached_[next]) continue;
      std::size_t price = costs_->terrainAt(next) - 1;
      if (costs_->hasDiagonals()) price = 2 * price + (isDiagonal(dir) ? 1 : 0);
      queues_[price].push_back({arrival.cost + costs_->entering(next, dir), next});
    }
  }
  return false;
}

}  // namespace clew
