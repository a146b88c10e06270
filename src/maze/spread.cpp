#include "maze/spread.hpp"

namespace clew {

Spread::Spread(const Space& space, Cell root) : levels_(space.cellCount()) {
  order_.reserve(space.cellCount());
  order_.push_back(root);
}

bool Spread::growSome(const Maze& maze) {
  constexpr std::size_t kCellsPerSlice = 8192;
  if (!levels_.zeroSome()) return false;
  levels_.slot(order_.front()) = 1;
  for (const std::size_t end = next_ + kCellsPerSlice; next_ < end && !isWhole(); ++next_) {
    const Cell cell = order_[next_];
    for (const Port port : waysOut(maze, cell)) {
      const Cell next = maze.space().neighbour(cell, port);
      if (has(next)) continue;
      levels_.slot(next) = levels_[cell] + 1;
      order_.push_back(next);
    }
  }
  return isWhole();
}

Cell Spread::parent(const Maze& maze, Cell cell) const {
  for (const Port port : maze.passagesInto(cell) & maze.space().ports(cell)) {
    const Cell next = maze.space().neighbour(cell, port);
    if (has(next) && levels_[next] + 1 == levels_[cell]) return next;
  }
  return kNoCell;
}

}  // namespace clew
