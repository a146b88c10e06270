#pragma once

#include <cstdint>
#include <vector>

#include "space/cell.hpp"

namespace clew {

/// Numbers the cells of rows that differ in length.
class UnevenRows {
 public:
  void add(std::uint32_t length) {
    const auto row = static_cast<std::uint16_t>(starts_.size() - 1);
    starts_.push_back(starts_.back() + length);
    blockRows_.resize(((starts_.back() - 1) >> kBlockBits) + 1, row);
  }

  Cell start(std::uint32_t row) const { return starts_[row]; }
  std::uint32_t length(std::uint32_t row) const { return starts_[row + 1] - starts_[row]; }
  Place placeOf(Cell cell) const;

 private:
  static constexpr unsigned kBlockBits = 6;

  std::vector<Cell> starts_{0};
  /// The row of every 64th cell, from which any cell's row is a short search away.
  std::vector<std::uint16_t> blockRows_;
};

}  // namespace clew
