#pragma once

#include "algorithms/api/run.hpp"

namespace clew {

/// Carves from a cell outside the maze to a random neighbour inside it, of which it must have one.
inline void joinToMaze(Run& run, Cell cell) {
  Maze& maze = run.maze();
  maze.carve(cell, run.random().pick(run.grid().sides(cell) - maze.sidesToClosed(cell)));
}

}  // namespace clew
