#pragma once

#include <vector>

#include "view/linework.hpp"

namespace clew {

/// Stands in for a great many strokes that are each about a pixel long. It keeps one colour for
/// each pixel, and gives each run of a colour as one stroke.
class DotGrid {
 public:
  /// `pixel` is the side of one, in the units of the box.
  DotGrid(Box box, double pixel);

  /// Unless it is `onTop`, it leaves a dot that is there already.
  void put(Point at, Colour colour, bool onTop);
  void appendTo(std::vector<Linework::Stroke>& strokes) const;

 private:
  Box box_;
  double pixel_;
  std::size_t columns_;
  /// 0 where there is none.
  std::vector<Colour> dots_;
};

}  // namespace clew
