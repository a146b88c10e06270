#pragma once

#include <cstdint>
#include <utility>

#include "algorithms/api/run.hpp"

namespace clew {

/// A rectangle of cells, from its first column and row up to its last, inclusive.
struct Area {
  Place first;
  Place last;

  std::uint32_t width() const { return last.x - first.x + 1; }
  std::uint32_t height() const { return last.y - first.y + 1; }
  bool holds(Place place) const {
    return place.x - first.x < width() && place.y - first.y < height();
  }

  /// The two parts on either side of a cut after so many columns, or rows.
  std::pair<Area, Area> cut(bool columns, std::uint32_t count) const {
    if (columns)
      return {{first, {first.x + count - 1, last.y}}, {{first.x + count, first.y}, last}};
    return {{first, {last.x, first.y + count - 1}}, {{first.x, first.y + count}, last}};
  }

  void show(Run& run) const { run.showBand(run.space().cellAt(first), run.space().cellAt(last)); }
};

}  // namespace clew
