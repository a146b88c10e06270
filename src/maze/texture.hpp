#pragma once

#include <array>
#include <utility>
#include <vector>

#include "maze/axis.hpp"
#include "maze/maze.hpp"
#include "step/deadline.hpp"
#include "step/steps.hpp"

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

/// Measures a maze in slices. It works on a copy, so the carving may go on meanwhile.
class TextureMeter {
 public:
  explicit TextureMeter(const Maze& maze);
  TextureMeter(const TextureMeter&) = delete;
  TextureMeter& operator=(const TextureMeter&) = delete;
  ~TextureMeter() = default;

  /// True once it is done.
  bool measureSome(const Deadline& deadline);
  const MazeTexture& texture() const { return texture_; }

 private:
  Steps measure();
  /// Spreads from a cell through all that `isSeen` does not have. The queue ends with the farthest.
  Steps sweep(Cell root, std::vector<bool>& isSeen);
  void count(Cell cell);
  PortSet waysAt(Cell cell) const { return cells_[cell].passages() & space_.ports(cell); }

  Space space_;
  /// With each passage at both its ends, whichever way it leads.
  std::vector<CellState> cells_;
  /// Cells, with their moves from the root.
  std::vector<std::pair<Cell, U32>> queue_;
  U32 cellsSinceRest_ = 0;
  MazeTexture texture_;
  Steps steps_ = measure();
};

}  // namespace clew
