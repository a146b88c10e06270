#include "maze/least_costs.hpp"

#include <functional>
#include <queue>
#include <utility>

namespace clew {

std::vector<std::uint64_t> leastCostsTo(const Maze& maze, const Costs& costs,
                                        std::span<const Cell> goals) {
  using Entry = std::pair<std::uint64_t, Cell>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  std::vector<std::uint64_t> least(maze.space().cellCount(), kUnreachable);
  for (const Cell goal : goals) open.emplace(0, goal);
  while (!open.empty()) {
    const auto [cost, cell] = open.top();
    open.pop();
    if (least[cell] != kUnreachable) continue;
    least[cell] = cost;
    for (const Port port : maze.passagesInto(cell)) {
      const Move away = maze.space().move(cell, port);
      open.emplace(cost + costs.of(maze.space().reversed(away)), away.to);
    }
  }
  return least;
}

}  // namespace clew
