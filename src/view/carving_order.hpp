#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "runtime/pane.hpp"

namespace clew {

/// When a generator first changes each cell. No pane keeps a history, so this carves the maze
/// again, in slices, and looks at it a thousand times on the way.
class CarvingOrder {
 public:
  explicit CarvingOrder(const Pane& pane) : twin_(pane.twin(0)) {}

  /// True once it has every cell.
  bool traceSome(const Deadline& deadline);
  bool isWhole() const { return twin_ == nullptr; }
  /// The share of the cells that are changed before this one, if it has been by that step.
  std::optional<double> shareAt(Cell cell, Step step) const;

 private:
  void look();

  std::unique_ptr<Pane> twin_;
  Step stride_ = 0;
  /// The cells as the first step left them. Some generators begin by opening them all.
  std::vector<U32> first_;
  /// For each cell, the look that first found it changed, or 0 if it is as it was at first.
  std::vector<std::uint16_t> looks_;
  /// For each look, how many cells earlier ones found.
  std::vector<U32> before_;
  U32 changed_ = 0;
};

}  // namespace clew
