#include "algorithms/api/walk.hpp"

namespace clew {

std::span<const U32> Walk::contents() const {
  cells_.clear();
  for (Cell cell = first_; cell != kNoCell;) {
    cells_.push_back(cell);
    const CellState state = maze_->at(cell);
    if (state.isOpen() ? cell != first_ : cell == (*tally_)[Tally::Head]) break;
    cell = maze_->space().neighbour(cell, state.from());
  }
  return cells_;
}

}  // namespace clew
