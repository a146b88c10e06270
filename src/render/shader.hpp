#pragma once

#include <GLES3/gl3.h>

#include <exception>
#include <initializer_list>
#include <map>
#include <span>
#include <string_view>

#include "shaders.inc"  // Each file in shaders/, as in glsl::cells_frag.
#include "space/geometry.hpp"
#include "view/palette.hpp"

namespace clew {

/// Keeps all drawing within a part of the canvas.
void scissor(Box box, Size canvas);

/// A shader program. It lives as long as the GL context does.
class Shader {
 public:
  /// The driver would not compile or link it.
  struct Refused : std::exception {};

  /// The fragment shader is these files, one after another.
  explicit Shader(std::initializer_list<std::string_view> fragmentFiles,
                  std::string_view vertexFile = glsl::rectangle_vert)
      : Shader(fragmentFiles, std::initializer_list<std::string_view>{vertexFile}) {}
  Shader(std::initializer_list<std::string_view> fragmentFiles,
         std::initializer_list<std::string_view> vertexFiles);

  /// Throws Refused if it is broken.
  void use();
  /// Uniforms' names must be literals.
  void set(const char* name, int value) { glUniform1i(locate(name), value); }
  void set(const char* name, double value) { glUniform1f(locate(name), static_cast<float>(value)); }
  void set(const char* name, Point value);
  void set(const char* name, Size value);
  /// An array of vec3.
  void set(const char* name, std::span<const float> triples) {
    glUniform3fv(locate(name), static_cast<GLsizei>(triples.size() / 3), triples.data());
  }
  void setColour(const char* name, Colour colour);

  /// Fills a rectangle of the canvas, over which `vAt` runs through `coordinates`.
  void fill(Box rectangle, Box coordinates, Size canvas);

 private:
  GLint locate(const char* name);

  GLuint id_;
  bool isLinked_ = false;
  std::map<std::string_view, GLint> locations_;
};

}  // namespace clew
