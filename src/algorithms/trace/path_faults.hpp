// Whether what was given as a path is one.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "maze/maze.hpp"

namespace clew {

struct PathFault {
  std::string message;
  /// How many of its cells are right. If that is not all or none, the next is behind a wall.
  std::size_t sound;
};

/// For a path that is not empty.
std::optional<PathFault> faultIn(std::span<const Cell> path, const Maze& maze, Cell start,
                                 std::span<const Cell> goals);

/// The passage between two cells, if there is one.
std::optional<Port> passageBetween(const Maze& maze, Cell from, Cell to);

}  // namespace clew
