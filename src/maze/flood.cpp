#include "maze/flood.hpp"

#include <algorithm>
#include <functional>

#include "space/compass.hpp"

namespace clew {

Flood::Flood(const Maze& maze, const Costs& costs, Cell source)
    : maze_(&maze),
      costs_(&costs),
      reached_(maze.space().cellCount()),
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

bool Flood::spreadSome(std::span<const Cell> targets) {
  constexpr int kCellsPerSlice = 4096;
  for (int left = kCellsPerSlice; left > 0; --left) {
    std::deque<Arrival>* queue = cheapestQueue();
    if (queue == nullptr) return true;
    const Arrival arrival = queue->front();
    if (costs_->hasLengths()) {
      std::ranges::pop_heap(*queue, std::greater());
      queue->pop_back();
    } else {
      queue->pop_front();
    }
    if (reached_[arrival.cell]) continue;
    reached_[arrival.cell] = true;
    last_ = arrival;
    if (std::ranges::count(targets, arrival.cell) > 0) return true;

    for (const Port port : maze_->passages(arrival.cell)) {
      const Move move = maze_->space().move(arrival.cell, port);
      if (!reached_[move.to]) enqueue(move, {arrival.cost + costs_->of(move), move.to});
    }
  }
  return false;
}

inline void Flood::enqueue(Move move, Arrival arrival) {
  if (costs_->hasLengths()) {
    queues_.front().push_back(arrival);
    std::ranges::push_heap(queues_.front(), std::greater());
    return;
  }
  std::size_t price = costs_->terrainAt(move.to) - 1;
  if (costs_->hasDiagonals()) price = 2 * price + (isDiagonal(move.port) ? 1 : 0);
  queues_[price].push_back(arrival);
}

}  // namespace clew
