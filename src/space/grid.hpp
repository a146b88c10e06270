#pragma once

#include <cstdint>

#include "space/cell.hpp"
#include "space/graph.hpp"
#include "space/shape.hpp"

namespace clew {

/// All that a space is made from, and what can be told of it without making it.
///
/// A space may have several layers: floors, a cube's faces or a sphere's halves. Each has the
/// grid's size, and their rows follow one another.
struct Grid {
  static constexpr std::uint32_t kMostFloors = 16;
  /// For all but the Regular shapes. The side keeps the kinds of cell few.
  static constexpr std::uint32_t kMostMeshCells = 512 * 512;
  static constexpr std::uint32_t kLongestMeshSide = 4096;

  Shape shape;
  Size size;
  std::uint32_t floors = 1;
  /// The percentage of the places for a crossing that have one.
  std::uint32_t weave = 0;
  /// Places the crossings, or a Voronoi's sites.
  std::uint64_t key = 0;
  /// If it has one, its size is so many nodes in one row.
  SharedGraph graph = {};

  static Grid of(const SharedGraph& graph);

  const ShapeInfo& info() const { return infoOf(shape); }
  std::uint32_t layerCount() const {
    if (shape == Shape::Cube) return 6;
    return shape == Shape::Sphere ? 2 : floors;
  }
  std::uint32_t rowCount() const { return size.height * layerCount(); }
  std::uint32_t rowLength(std::uint32_t row) const;
  /// Inexact once past kMaxCells.
  std::uint64_t cellCount() const;

  bool operator==(const Grid&) const = default;
};

}  // namespace clew
