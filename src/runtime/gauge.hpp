#pragma once

#include <optional>

#include "runtime/cell_numbers.hpp"
#include "runtime/pane.hpp"

namespace clew {

/// Reads cells' figures from a pane as it stands, in moves rather than units. Where an algorithm
/// keeps no g, it is measured along the route or the ways back. That effort is bounded, so a cell
/// very deep in a large maze may have none.
class Gauge {
 public:
  explicit Gauge(const Pane& pane) : pane_(&pane), run_(pane.startedRun()) {}

  /// With an exhibit, as a row of that.
  Figures of(Cell cell, const Exhibit* exhibit = nullptr);

 private:
  std::optional<double> measure(Cell cell);
  void measureRoute(std::span<const Cell> route);
  void measureGoalsHalf();

  const Pane* pane_;
  const Run* run_;
  CellNumbers known_;
  int effortLeft_ = 30'000;
};

/// The cell from which a cell was reached or carved, if the maze shows that.
std::optional<Cell> cameFrom(const Maze& maze, Cell cell);

}  // namespace clew
