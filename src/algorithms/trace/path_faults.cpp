#include "algorithms/trace/path_faults.hpp"

#include <algorithm>

#include "space/place_text.hpp"

namespace clew {

std::optional<Port> passageBetween(const Maze& maze, Cell from, Cell to) {
  for (const Port port : maze.passages(from)) {
    if (maze.space().neighbour(from, port) == to) return port;
  }
  return std::nullopt;
}

std::optional<PathFault> faultIn(std::span<const Cell> path, const Maze& maze, Cell start,
                                 std::span<const Cell> goals) {
  const Space& space = maze.space();
  const auto name = [&](Cell cell) { return placeName(space, cell); };
  const auto isGoal = [&](Cell cell) { return std::ranges::count(goals, cell) > 0; };
  if (path.front() != start) {
    return PathFault{
        isGoal(path.front())
            ? "The path runs backwards. It must begin at the start and end at the goal."
            : "The path begins at " + name(path.front()) + ", but the start is " + name(start) +
                  ".",
        0};
  }
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Cell from = path[i - 1];
    const Cell to = path[i];
    if (passageBetween(maze, from, to)) continue;
    if (from == to) return PathFault{"The path has " + name(to) + " twice in a row.", i};
    const bool touches = !space.portsWhere(from, [&](Cell next) { return next == to; }).empty();
    return PathFault{std::string(touches ? "The path goes through a wall" : "The path jumps") +
                         ", from " + name(from) + " to " + name(to) + ".",
                     i};
  }
  if (isGoal(path.back())) return std::nullopt;
  return PathFault{
      "The path ends at " + name(path.back()) + ", but the goal is " + name(goals.front()) + ".",
      path.size()};
}

}  // namespace clew
