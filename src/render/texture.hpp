#pragma once

#include <GLES3/gl3.h>

#include <cstdint>

#include "view/close_up.hpp"
#include "view/overview.hpp"

namespace clew {

/// Each use() binds it, and uploads the texels unless it has that revision already.
class Texture {
 public:
  Texture() { glGenTextures(1, &id_); }

  void use(std::uint64_t revision, const CloseUp& cells);
  void use(std::uint64_t revision, const Overview& overview);
  /// Four floats to a texel.
  void use(std::uint64_t revision, const void* floats, Size size);

 private:
  struct Format {
    GLint storage;
    GLenum channels;
    GLenum type;
    GLint filter;
  };

  void upload(std::uint64_t revision, const void* data, Size size, Format format);

  GLuint id_ = 0;
  GLint storage_ = 0;
  Size size_{};
  std::uint64_t revision_ = 0;
};

}  // namespace clew
