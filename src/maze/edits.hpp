// Changes that someone has drawn on a maze after it was carved.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "maze/costs.hpp"
#include "maze/drawing.hpp"
#include "maze/maze.hpp"

namespace clew {

struct Edit {
  Cell cell;
  /// The walls that are put up and taken down, in the bits that a Drawing has for them. On tiles
  /// the lowest bit is the tile itself.
  std::uint8_t built = 0;
  std::uint8_t cleared = 0;
  /// Or 0, if that is as it was.
  std::uint8_t cost = 0;

  bool operator==(const Edit&) const = default;
};

/// In the order of their cells, each at most once.
using Edits = std::vector<Edit>;
inline constexpr std::size_t kMostEdits = 10'000;

/// The same edits, and after them whatever turns one drawing into another.
Edits withChanges(const Edits& edits, const Drawing& before, const Drawing& after);

/// Two sets of edits as one. Where they disagree, the later counts.
Edits combined(const Edits& earlier, const Edits& later);

/// Walls that go up or come down while the maze is being solved.
struct TimedEdits {
  /// They are made in the step of solving that follows this one.
  Step after;
  Edits edits;

  bool operator==(const TimedEdits&) const = default;
};

/// Lays edits on a maze and takes them off again, so that a new stroke need not carve it afresh.
class AppliedEdits {
 public:
  /// Lays them over any that are there, and gives the cells whose passages may have changed.
  /// `drawing` is the one that the maze was laid from, if it is of the same space.
  std::vector<Cell> apply(const Edits& edits, Maze& maze, const Drawing* drawing, bool diagonals);
  /// The maze must have no marks on the cells that were edited, or lose them.
  void takeOff(Maze& maze);
  /// Call it if the maze has been made anew.
  void forgetMaze() { words_.clear(); }
  /// Gives the costs these edits in place of the last.
  void reprice(const Edits& edits, Costs& costs, const Space& space);

 private:
  void remember(const Maze& maze, Cell cell);
  void editTile(const Edit& edit, Maze& maze, const Drawing* drawing, bool diagonals);

  /// What each was before, in the order in which they were changed.
  std::vector<std::pair<Cell, CellState>> words_;
  std::vector<std::pair<Cell, std::uint8_t>> prices_;
  U32 openings_ = 0;
  bool hadTerrain_ = false;
};

}  // namespace clew
