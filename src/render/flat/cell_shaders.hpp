// What the shaders that read a close-up's cells have in common.
#pragma once

#include <array>
#include <string_view>

#include "render/shader.hpp"
#include "view/close_up.hpp"

namespace clew {

/// The part of a shader that finds the cell at a point.
inline std::string_view outlineSource(Shape shape) {
  constexpr std::array kByShape{glsl::square_glsl, glsl::square_glsl, glsl::hex_glsl,
                                glsl::triangle_glsl, glsl::polar_glsl};
  return kByShape[static_cast<std::size_t>(shape)];
}

/// The shaders work near this point, where single precision is plenty.
inline Point originOf(const CloseUp& cells, Shape shape) {
  return Point{1.0 * cells.first().x, 1.0 * cells.first().y} * infoOf(shape).pitch;
}

}  // namespace clew
