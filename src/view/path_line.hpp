#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

#include "runtime/pane.hpp"
#include "space/geometry.hpp"

namespace clew {

/// The line through a maze: the path that was found, or the way to the cell being worked on.
struct PathLine {
  enum Kind : std::uint8_t {
    /// From the cell being expanded, along the ways back.
    Trail,
    /// A route, whose cells are marked as well.
    Route,
    /// A walk, whose cells carry no marks.
    Walk,
    Solution,
  };

  std::span<const Cell> cells;
  Kind kind = Trail;

  /// Calls `visit(index, centre)` for every `stride`th cell inside a box, skipping quickly over
  /// the stretches that are far outside it. It starts at an index, looks at no more than so many
  /// cells, and returns where to go on from.
  template <typename Visit>
  std::size_t forEachWithin(const Space& space, Box box, std::size_t stride, Visit visit,
                            std::size_t index = 0,
                            std::size_t looks = std::numeric_limits<std::size_t>::max()) const {
    constexpr double kLongestMove = 2;
    for (; index < cells.size() && looks > 0; index += stride, --looks) {
      const Point centre = centreOf(space, cells[index]);
      const Point before = box.origin - centre;
      const Point after = centre - box.end();
      const double outside = std::max({before.x, before.y, after.x, after.y});
      if (outside < 0) {
        visit(index, centre);
      } else {
        index += static_cast<std::size_t>(outside / kLongestMove) / stride * stride;
      }
    }
    return index;
  }
};

/// Finds a pane's path line. A trail can be millions of cells long, so it is traced a stretch at a
/// time. A tracer serves one run, and must be replaced when the scene changes.
class PathLineTracer {
 public:
  static constexpr std::size_t kCellsPerStretch = 12'000;

  /// Of a new trail, this has only the first stretch.
  PathLine trace(const Pane& pane);
  /// Whether the last path line traced was all there.
  bool isWhole() const { return next_ == kNoCell; }
  void traceFurther(const Maze& maze);

 private:
  std::vector<Cell> trail_;
  Cell next_ = kNoCell;
  U32 changes_ = 0;
};

}  // namespace clew
