#pragma once

#include <array>
#include <vector>

#include "maze/spread.hpp"
#include "space/geometry.hpp"

namespace clew {

/// A maze's passages as lines, each with its place in the maze and its place in the tree that hangs
/// from the root. The tree fills the maze's own box: depth runs down it, and leaves are spread
/// evenly across.
class TreeLayout {
 public:
  /// Three texels, as shaders/branch.vert reads them.
  struct Branch {
    std::array<float, 4> inMaze;
    std::array<float, 4> inTree;
    /// 0 for a branch, 1 on the way to the goal, 2 for a passage that closes a loop.
    std::array<float, 4> kind;
  };
  static constexpr std::size_t kBranchesPerRow = 512;

  TreeLayout(const Maze& maze, const Spread& spread, Cell goal);

  /// Padded to whole rows.
  std::span<const Branch> branches() const { return branches_; }
  std::size_t count() const { return count_; }
  /// The room between leaves.
  double spacing() const { return spacing_; }
  /// Where a cell is when the tree is so far unfolded, as the shader has it.
  Point placeOf(const Space& space, Cell cell, double unfolded) const;

 private:
  void place(const Maze& maze, const Spread& spread);

  std::vector<Point> places_;
  std::vector<Branch> branches_;
  std::size_t count_ = 0;
  double spacing_ = 1;
};

}  // namespace clew
