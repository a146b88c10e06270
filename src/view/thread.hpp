#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "clew/grid/geometry.hpp"
#include "clew/scene/pane.hpp"

namespace clew {

/// The line through a maze: the path that was found, or the way to the cell being worked on.
struct Thread {
  std::span<const Cell> cells;
  bool isSolution = false;

  /// Calls `visit(index, centre)` for every `stride`th cell inside a box, skipping quickly over
  /// the stretches that are far outside it.
  template <typename Visit>
  void forEachWithin(const Grid& grid, Box box, std::size_t stride, Visit visit) const {
    constexpr double kLongestMove = 2;
    for (std::size_t i = 0; i < cells.size(); i += stride) {
      const Point centre = centreOf(grid, cells[i]);
      const Point before = box.origin - centre;
      const Point after = centre - box.end();
      const double outside = std::max({before.x, before.y, after.x, after.y});
      if (outside < 0) {
        visit(i, centre);
      } else {
        i += static_cast<std::size_t>(outside / kLongestMove) / stride * stride;
      }
    }
  }
};

/// Finds a pane's thread. A search's is traced along the cells' ways back, only as far as the last
/// one traced, so it serves one run and must be replaced when the scene changes.
class ThreadTracer {
 public:
  Thread trace(const Pane& pane);

 private:
  std::vector<Cell> cells_;
  std::vector<bool> onThread_;
  std::vector<Cell> fresh_;
};

}  // namespace clew
