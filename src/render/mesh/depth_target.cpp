#include "render/mesh/depth_target.hpp"

#include <utility>

namespace clew {

void DepthTarget::begin(Size canvas) {
  constexpr GLsizei kSamples = 4;  // WebGL2 has at least so many.
  if (id_ == 0) {
    glGenFramebuffers(1, &id_);
    glGenRenderbuffers(2, buffers_.data());
  }
  glBindFramebuffer(GL_FRAMEBUFFER, id_);
  const auto attach = [&](GLuint buffer, GLenum format, GLenum role) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, kSamples, format,
                                     static_cast<GLsizei>(canvas.width),
                                     static_cast<GLsizei>(canvas.height));
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, role, GL_RENDERBUFFER, buffer);
  };
  if (std::exchange(size_, canvas) != canvas) {
    attach(buffers_[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(buffers_[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  }
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
}

void DepthTarget::end() const {
  const auto width = static_cast<GLint>(size_.width);
  const auto height = static_cast<GLint>(size_.height);
  glDisable(GL_DEPTH_TEST);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

}  // namespace clew
