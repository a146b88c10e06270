#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <string_view>

#include "space/capability.hpp"
#include "space/point.hpp"

namespace clew {

/// Which kind of space it is. Ask what a space can do, and not which it is. Hashes and drawings
/// hold these numbers, so a new one goes last.
enum class Shape : std::uint8_t {
  Square,
  Tile,
  Hex,
  Triangle,
  Polar,
  Octagon,
  Voronoi,
  Weave,
  Cylinder,
  Mobius,
  Torus,
  Klein,
  Cube,
  Sphere,
  Floors,
  HexFloors,
  TriangleFloors,
  Graph,
  Digraph
};

/// Columns and rows. A shape that is sized by one number has it in both.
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
  bool hasOneSize = false;
  /// For one that a scene spells as another shape and a field: that shape, and the field.
  Shape base = shape;
  std::string_view field = {};

  constexpr bool has(Capability capability) const { return capabilities.meet({capability}); }
  constexpr bool meets(Capabilities needs) const { return capabilities.meet(needs); }
};

/// The shapes that a scene can have, in the order of their numbers.
inline constexpr std::array kShapes = [] {
  using enum Capability;
  using std::numbers::sqrt3;
  const Capabilities flat{Rows, Planar, Estimate, TwoWay};
  const Capabilities walled{Walls, Estimate, TwoWay};
  const Capabilities grid = flat | Capabilities{Distance, Regular};
  const Capabilities exact = walled | Capabilities{Distance};
  const auto varied = [](Shape base, std::string_view field, ShapeInfo info) {
    info.base = base;
    info.field = field;
    return info;
  };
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
       grid | Capabilities{Walls, Rings}, {1, 1}, 7, {0.55, 0.55}, true},
      {Shape::Octagon, "octagon", "Octagons", "cells", {27, 19}, {1, 1}, flat | exact},
      {Shape::Voronoi, "voronoi", "Voronoi", "cells", {28, 19}, {1, 1}, flat | Capabilities{Walls}},
      varied(Shape::Square, "weave",
             {Shape::Weave, "weave", "Weave", "cells", {26, 18}, {1, 1}, walled}),
      varied(Shape::Square, "wrap",
             {Shape::Cylinder, "cylinder", "Cylinder", "cells", {36, 14}, {3, 1}, flat | exact}),
      varied(Shape::Square, "wrap",
             {Shape::Mobius, "mobius", "Möbius strip", "cells", {48, 8}, {3, 1}, exact}),
      varied(Shape::Square, "wrap",
             {Shape::Torus, "torus", "Torus", "cells", {44, 18}, {3, 3}, exact}),
      varied(Shape::Square, "wrap",
             {Shape::Klein, "klein", "Klein bottle", "cells", {46, 18}, {3, 3}, exact}),
      {Shape::Cube, "cube", "Cube", "cells along an edge", {9, 9}, {1, 1}, walled,
       {1, 1}, 7, {1, 1}, true},
      {Shape::Sphere, "sphere", "Sphere", "rings in each half", {10, 10}, {2, 2}, walled,
       {1, 1}, 7, {1, 1}, true},
      varied(Shape::Square, "floors",
             {Shape::Floors, "floors", "Floors", "cells", {11, 11}, {1, 1}, exact}),
      varied(Shape::Hex, "floors",
             {Shape::HexFloors, "hex-floors", "Floors of hexagons", "cells", {10, 11}, {1, 1}, exact}),
      varied(Shape::Triangle, "floors",
             {Shape::TriangleFloors, "triangle-floors", "Floors of triangles", "cells", {15, 8}, {2, 1}, exact}),
      {Shape::Graph, "graph", "Graph", "nodes", {20, 1}, {1, 1}, walled | Capabilities{Graph},
       {1, 1}, 7, {1, 1}, true},
      varied(Shape::Graph, "",
             {Shape::Digraph, "digraph", "Directed graph", "nodes", {20, 1}, {1, 1},
              {Walls, Estimate, Graph}, {1, 1}, 7, {1, 1}, true}),
  });
  // clang-format on
}();

constexpr const ShapeInfo& infoOf(Shape shape) { return kShapes[static_cast<unsigned>(shape)]; }

}  // namespace clew
