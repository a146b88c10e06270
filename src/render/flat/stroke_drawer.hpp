#pragma once

#include <optional>
#include <span>
#include <vector>

#include "render/shader.hpp"
#include "render/texture.hpp"
#include "view/screen.hpp"

namespace clew {

/// Draws lines with round ends over a pane, in one call.
class StrokeDrawer {
 public:
  void draw(const Screen& screen, std::size_t pane, std::span<const Linework::Stroke> strokes);

 private:
  std::optional<Shader> program_;
  std::array<Texture, kMaxSheetPanes> textures_;
  std::vector<Linework::Stroke> padded_;
};

}  // namespace clew
