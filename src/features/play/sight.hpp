#pragma once

#include <vector>

#include "features/play/level.hpp"

namespace clew {

/// What a player has trodden, and through the fog, sees and has seen.
class Sight {
 public:
  explicit Sight(const Level& level) : level_(&level), flags_(level.space().cellCount()) {
    moveTo(level.start());
  }

  void moveTo(Cell cell);

  bool hasTrodden(Cell cell) const { return (flags_[cell] & kTrodden) != 0; }
  bool hasSeen(Cell cell) const { return (flags_[cell] & kSeen) != 0; }
  bool sees(Cell cell) const { return (flags_[cell] & kInView) != 0; }

 private:
  static constexpr unsigned kTrodden = 1;
  static constexpr unsigned kSeen = 2;
  static constexpr unsigned kInView = 4;

  void see(Cell cell);

  const Level* level_;
  std::vector<std::uint8_t> flags_;
  std::vector<Cell> inView_;
};

}  // namespace clew
