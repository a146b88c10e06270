#pragma once

#include <span>
#include <vector>

#include "maze/maze.hpp"

namespace clew {

/// The passages of a cell that lead through its sides, which leaves out tiles' diagonals.
inline PortSet waysOut(const Maze& maze, Cell cell) {
  return maze.passages(cell) & maze.space().ports(cell);
}

/// The same, but whichever way they lead.
inline PortSet waysAt(const Maze& maze, Cell cell) {
  return (maze.passages(cell) | maze.passagesInto(cell)) & maze.space().ports(cell);
}

/// Every cell's moves from a root, found in slices. It keeps no hold on the maze, which a replay
/// may build anew.
class Spread {
 public:
  Spread(const Space& space, Cell root);

  /// True once it has every cell that can be reached.
  bool growSome(const Maze& maze);
  bool isWhole() const { return next_ == order_.size(); }

  /// The cells reached, nearest first.
  std::span<const Cell> order() const { return order_; }
  bool has(Cell cell) const { return levels_[cell] != 0; }
  U32 depth(Cell cell) const { return levels_[cell] - 1; }
  U32 deepest() const { return depth(order_.back()); }
  /// A neighbour one move nearer the root, or kNoCell for the root.
  Cell parent(const Maze& maze, Cell cell) const;

 private:
  /// One more than the depth, or 0.
  LoggedArray levels_;
  std::vector<Cell> order_;
  std::size_t next_ = 0;
};

}  // namespace clew
