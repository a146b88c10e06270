#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace clew {

enum class Shape : std::uint8_t { Square, Tile, Hex, Triangle, Polar };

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
};

inline constexpr std::array kShapes{
    ShapeInfo{Shape::Square, "square", "Square", "cells", {32, 22}, {1, 1}},
    ShapeInfo{Shape::Tile, "tile", "Tiles", "tiles", {61, 41}, {3, 3}},
    ShapeInfo{Shape::Hex, "hex", "Hexagons", "cells", {28, 22}, {1, 1}},
    ShapeInfo{Shape::Triangle, "triangle", "Triangles", "cells", {41, 17}, {2, 1}},
    ShapeInfo{Shape::Polar, "polar", "Rings", "rings", {14, 14}, {1, 1}},
};

constexpr const ShapeInfo& infoOf(Shape shape) { return kShapes[static_cast<unsigned>(shape)]; }

class ShapeSet {
 public:
  constexpr ShapeSet(std::initializer_list<Shape> shapes) {
    for (const Shape shape : shapes) bits_ |= 1U << static_cast<unsigned>(shape);
  }
  constexpr bool has(Shape shape) const {
    return (bits_ >> static_cast<unsigned>(shape) & 1U) != 0;
  }

 private:
  unsigned bits_ = 0;
};

inline constexpr ShapeSet kWalledShapes{Shape::Square, Shape::Hex, Shape::Triangle, Shape::Polar};
inline constexpr ShapeSet kAllShapes{Shape::Square, Shape::Tile, Shape::Hex, Shape::Triangle,
                                     Shape::Polar};

}  // namespace clew
