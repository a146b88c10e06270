#pragma once

#include <array>

#include "maze/axis.hpp"
#include "maze/maze.hpp"

namespace clew {

/// What a maze is like, at any step of its carving. It covers all open cells, joined or not.
struct MazeTexture {
  U32 cells = 0;
  U32 deadEnds = 0;
  U32 junctions = 0;
  U32 straights = 0;
  /// Runs of passages from one junction or dead end to the next.
  U32 corridors = 0;
  /// By axisOf().
  std::array<U32, kAxisCount> passages{};
  /// The most moves between two cells. With loops, two sweeps may fall short of it.
  U32 longest = 0;

  bool operator==(const MazeTexture&) const = default;
};

MazeTexture textureOf(const Maze& maze);

}  // namespace clew
