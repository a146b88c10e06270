#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "space/space.hpp"

namespace clew {

/// A number for each of a few cells of a large maze. It is a hash table in one array, since the
/// inspector fills one in every frame, and std::unordered_map would allocate for each cell.
class CellNumbers {
 public:
  bool empty() const { return count_ == 0; }

  std::optional<double> operator[](Cell cell) const {
    const Slot& slot = slots_[indexOf(cell)];
    return slot.cell == kNoCell ? std::nullopt : std::optional(slot.number);
  }

  void set(Cell cell, double number) {
    Slot& slot = slots_[indexOf(cell)];
    count_ += slot.cell == kNoCell ? 1 : 0;
    slot = {cell, number};
    if (2 * count_ > slots_.size()) grow();
  }

 private:
  struct Slot {
    Cell cell = kNoCell;
    double number = 0;
  };

  /// Of the cell's slot, or else of the free one that it would take.
  std::size_t indexOf(Cell cell) const {
    // Fibonacci hashing spreads cells that lie in a row or a column.
    const std::uint32_t hash = cell * 0x9E37'79B9U;
    std::size_t index = std::uint64_t{hash} * slots_.size() >> 32U;
    while (slots_[index].cell != cell && slots_[index].cell != kNoCell)
      index = (index + 1) & (slots_.size() - 1);
    return index;
  }

  void grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
      if (slot.cell != kNoCell) slots_[indexOf(slot.cell)] = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(64);
  std::size_t count_ = 0;
};

}  // namespace clew
