// Walking freely between walls, for the first-person view.
#pragma once

#include <string>

#include "maze/maze.hpp"
#include "space/geometry.hpp"

namespace clew {

// In cells. Between tiles, walls have no thickness and there are no posts.
inline constexpr double kHalfWall = 0.05;
inline constexpr double kPostRadius = 0.07;
inline constexpr double kBodyRadius = 0.14;

/// Why a shape cannot be walked in first person, or nothing if it can.
std::string obstacleToWalking(Shape shape);

struct Stride {
  Point at;
  Cell cell;
  /// Whether a wall stopped most of it.
  bool blocked;
};

/// Moves a body a small part of its own radius, sliding along whatever it meets. The cell that it
/// ends in is the one that it began in, or one through a passage from that.
Stride walk(const Maze& maze, Cell cell, Point at, Point by);

}  // namespace clew
