#pragma once

#include <GLES3/gl3.h>

#include <array>

#include "space/geometry.hpp"

namespace clew {

/// A framebuffer with depth and smooth edges, neither of which the canvas has.
class DepthTarget {
 public:
  /// Clears the part within the scissor, and draws there from now on.
  void begin(Size canvas);
  /// Copies that part to the canvas.
  void end() const;

 private:
  GLuint id_ = 0;
  std::array<GLuint, 2> buffers_{};
  Size size_{};
};

}  // namespace clew
