#include "render/texture.hpp"

#include <utility>

namespace clew {

void Texture::use(std::uint64_t revision, const CloseUp& cells) {
  const auto texels = cells.texels();
  upload(revision, texels.data(), {CloseUp::kTextureWidth, texels.size() / CloseUp::kTextureWidth},
         {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, GL_NEAREST});
}

void Texture::use(std::uint64_t revision, const Overview& overview) {
  upload(revision, overview.pixels().data(), overview.size(),
         {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR});
}

void Texture::use(std::uint64_t revision, const void* floats, Size size) {
  upload(revision, floats, size, {GL_RGBA32F, GL_RGBA, GL_FLOAT, GL_NEAREST});
}

void Texture::upload(std::uint64_t revision, const void* data, Size size, Format format) {
  glBindTexture(GL_TEXTURE_2D, id_);
  if (std::exchange(revision_, revision) == revision) return;

  const auto [storage, channels, type, filter] = format;
  const auto width = static_cast<GLsizei>(size.width);
  const auto height = static_cast<GLsizei>(size.height);
  if (storage_ == storage && size_ == size) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, channels, type, data);
    return;
  }
  storage_ = storage;
  size_ = size;
  glTexImage2D(GL_TEXTURE_2D, 0, storage, width, height, 0, channels, type, data);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

}  // namespace clew
