// What several generators do.
#pragma once

#include "algorithms/api/run.hpp"

namespace clew {

/// Carves from a cell outside the maze to a random neighbour inside it, of which it must have one.
inline void joinToMaze(Run& run, Cell cell) {
  Maze& maze = run.maze();
  maze.carve(cell, run.random().pick(run.space().ports(cell) - maze.portsToClosed(cell)));
}

/// The ports of a cell that lead nearer to another, were there no walls.
inline PortSet portsNearer(const Space& space, Cell cell, Cell target) {
  const Place aim = space.placeOf(target);
  const U32 distance = space.distance(space.placeOf(cell), aim);
  return space.portsWhere(
      cell, [&](Cell next) { return space.distance(space.placeOf(next), aim) < distance; });
}

/// Where a generator that adds walls begins.
inline Steps removeAllWalls(Maze& maze) {
  while (!maze.openSome()) co_await Pace::rest();
}

}  // namespace clew
