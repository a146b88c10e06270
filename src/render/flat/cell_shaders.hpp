// What the shaders that read a close-up's cells have in common.
#pragma once

#include <array>
#include <string_view>

#include "render/shader.hpp"
#include "view/picture.hpp"

namespace clew {

/// The part of a shader that finds the cell at a point.
inline std::string_view outlineSource(Shape shape) {
  constexpr std::array kByShape{glsl::square_glsl, glsl::square_glsl, glsl::hex_glsl,
                                glsl::triangle_glsl, glsl::polar_glsl};
  return kByShape[static_cast<std::size_t>(shape)];
}

/// The colours and switches of marks.glsl.
inline void setLook(Shader& program, const Picture& picture, const Palette& palette) {
  program.set("uStyle", static_cast<int>(picture.appearance().style));
  program.set("uSolved", picture.showsSolution() ? 1 : 0);
  program.set("uHasNotes", picture.hasNotes() ? 1 : 0);
  program.set("uWallShows", palette[Palette::Wall] != palette[Palette::Ground] ? 1 : 0);
  program.setColour("uWall", palette[Palette::Wall]);
  program.setColour("uFloor", palette[Palette::Floor]);
  program.setColour("uFaint", palette[Palette::Faint]);
  program.setColour("uSeam", palette[Palette::Line]);
  program.setColour("uRough", palette[Palette::Rough]);
  program.setColour("uBand", palette[Palette::Band]);
  program.setColour("uPip", palette[Palette::Start]);
  program.setColour("uOutline", palette[Palette::Outline]);
  program.setColour("uKnownWall", palette[Palette::Frontier]);
  program.setColour("uPathLine", palette[picture.showsSolution() ? Palette::Path : Palette::Trail]);
}

/// The shaders work near this point, where single precision is plenty.
inline Point originOf(const CloseUp& cells, Shape shape) {
  return Point{1.0 * cells.first().x, 1.0 * cells.first().y} * infoOf(shape).pitch;
}

}  // namespace clew
