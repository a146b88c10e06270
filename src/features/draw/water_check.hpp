#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "maze/drawing.hpp"
#include "step/deadline.hpp"
#include "step/steps.hpp"

namespace clew {

/// The water test: pours water in at one cell, and finds what stays dry and what lies on a loop.
class WaterCheck {
 public:
  enum Finding : std::uint8_t { NoFloor, Wet, Sealed, OnLoop };

  /// The drawing must outlive it.
  WaterCheck(const Drawing& drawing, Cell source);
  WaterCheck(const WaterCheck&) = delete;
  WaterCheck& operator=(const WaterCheck&) = delete;
  ~WaterCheck() = default;

  /// True once it is done.
  bool workSome(const Deadline& deadline);

  std::span<const Finding> findings() const { return findings_; }
  U32 sealedRegions() const { return sealedRegions_; }
  /// How many walls the wet part could take without sealing anything off.
  U32 loops() const { return loops_; }

 private:
  Steps work(Cell source);
  void spreadFrom(Cell cell, Finding finding);
  void closeLoop(Cell one, Cell other);
  Cell topOf(Cell cell);

  const Drawing* drawing_;
  std::vector<Finding> findings_;
  /// The cells in the order in which they were reached, and what each was reached from.
  std::vector<Cell> order_;
  std::vector<Cell> parents_;
  std::vector<U32> ranks_;
  /// Leads past the passages that are already known to be on a loop, so that none is walked twice.
  std::vector<Cell> skips_;
  U32 sealedRegions_ = 0;
  U32 loops_ = 0;
  Steps steps_;
};

}  // namespace clew
