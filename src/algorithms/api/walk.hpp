#pragma once

#include <vector>

#include "algorithms/api/tally.hpp"
#include "maze/maze.hpp"
#include "step/containers.hpp"

namespace clew {

/// A walk over closed cells that erases its loops for nothing: each cell notes only the way by
/// which it was last left, in place of its way back. The cells are listed only when someone looks.
class Walk final : public Container {
 public:
  Walk(std::string_view name, const Maze& maze, const Tally& tally)
      : Container(name), maze_(&maze), tally_(&tally) {}

  /// With kNoCell, there is no walk.
  void setFirst(Cell cell) { Journal::write(first_, cell); }

  std::int64_t count() const override { return std::ssize(contents()); }
  /// From its first cell to the one being worked on, or else into the maze. Good until the next
  /// call.
  std::span<const U32> contents() const override;

 private:
  const Maze* maze_;
  const Tally* tally_;
  Cell first_ = kNoCell;
  mutable std::vector<Cell> cells_;
};

}  // namespace clew
