#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <string_view>

#include "space/capability.hpp"
#include "space/point.hpp"

namespace clew {

/// Which kind of space it is. Ask what a space can do, and not which it is.
enum class Shape : std::uint8_t { Square, Tile, Hex, Triangle, Polar, Graph };

/// Columns and rows. On `polar`, both are the number of rings.
struct Size {
  std::uint32_t width;
  std::uint32_t height;

  bool operator==(const Size&) const = default;
};

struct ShapeInfo {
  Shape shape;
  std::string_view id;
  std::string_view name;
  /// What its size counts.
  std::string_view unit;
  Size defaultSize;
  /// The least at which the cells are connected.
  Size smallest;
  Capabilities capabilities;
  /// The step from one column to the next and from one row to the next.
  Point pitch = {1, 1};
  /// In rows. Terrain needs that in whole numbers.
  std::uint32_t widthOfSevenColumns = 7;
  /// The columns and rows that show an outline as well as one square cell does.
  Point detail = {1, 1};

  constexpr bool has(Capability capability) const { return capabilities.meet({capability}); }
  constexpr bool meets(Capabilities needs) const { return capabilities.meet(needs); }
};

/// The shapes that a scene can have, in the order of their numbers.
inline constexpr std::array kShapes = [] {
  using enum Capability;
  using std::numbers::sqrt3;
  const Capabilities grid{Rows, Planar, Estimate, Distance};
  // clang-format off
  return std::to_array<ShapeInfo>({
      {Shape::Square, "square", "Square", "cells", {32, 22}, {1, 1},
       grid | Capabilities{Walls, Lattice, Compass}},
      {Shape::Tile, "tile", "Tiles", "tiles", {61, 41}, {3, 3},
       grid | Capabilities{Tiles, Lattice, Compass}, {1, 1}, 7, {2.4, 2.4}},
      {Shape::Hex, "hex", "Hexagons", "cells", {28, 22}, {1, 1},
       grid | Capabilities{Walls, Lattice}, {1, sqrt3 / 2}, 7, {1, 1.15}},
      {Shape::Triangle, "triangle", "Triangles", "cells", {41, 17}, {2, 1},
       grid | Capabilities{Walls, Lattice}, {sqrt3 / 2, 1.5}, 4, {1.6, 0.92}},
      {Shape::Polar, "polar", "Rings", "rings", {14, 14}, {1, 1},
       grid | Capabilities{Walls, Rings}, {1, 1}, 7, {0.55, 0.55}},
  });
  // clang-format on
}();

/// A graph is made from its nodes and edges, and not from a size.
inline constexpr ShapeInfo kGraphShape{Shape::Graph,
                                       "graph",
                                       "Graph",
                                       "nodes",
                                       {1, 1},
                                       {1, 1},
                                       {Capability::Walls, Capability::Estimate}};

constexpr const ShapeInfo& infoOf(Shape shape) {
  return shape == Shape::Graph ? kGraphShape : kShapes[static_cast<unsigned>(shape)];
}

}  // namespace clew
