// What is written round a flat layout, to show how it fits together.
#pragma once

#include <vector>

#include "space/geometry.hpp"

namespace clew {

struct LayoutMarks {
  using Line = std::vector<Point>;

  /// An arrow and a number beside both edges of each seam, and a number above each floor.
  explicit LayoutMarks(const Space& space);

  /// Those of one seam or floor, which may be given a colour of their own.
  std::vector<std::vector<Line>> groups;
  double width;
};

/// For a net to cut out: a tab for glue on one edge of each seam, and none if it is no such net.
std::vector<LayoutMarks::Line> glueTabsOf(const Space& space);

/// The triangle that marks stairs, which points the way that they go.
std::vector<Point> stairsMark(const Space& space, Cell cell, Port port);

}  // namespace clew
