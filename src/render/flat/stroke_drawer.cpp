#include "render/flat/stroke_drawer.hpp"

namespace clew {

void StrokeDrawer::draw(const Screen& screen, std::size_t pane,
                        std::span<const Linework::Stroke> strokes) {
  constexpr std::size_t kPerRow = 256;
  if (strokes.empty()) return;
  padded_.assign(strokes.begin(), strokes.end());
  padded_.resize((strokes.size() / kPerRow + 1) * kPerRow);
  textures_[pane].use(screen.picture(pane).revision(), padded_.data(),
                      {2 * kPerRow, padded_.size() / kPerRow});

  Shader& program =
      program_ ? *program_ : program_.emplace(Shader({glsl::branch_frag}, glsl::stroke_vert));
  const Size canvas = screen.layout().canvas;
  program.use();
  program.set("uOrigin", screen.projection(pane).origin);
  program.set("uScale", screen.projection(pane).scale);
  program.set("uCanvas", Point{1.0 * canvas.width, 1.0 * canvas.height});
  // Not as instances, which are slow when each is so small.
  glDrawArrays(GL_TRIANGLES, 0, 6 * static_cast<GLsizei>(strokes.size()));
}

}  // namespace clew
