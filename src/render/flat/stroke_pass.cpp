#include "render/flat/stroke_pass.hpp"

#include "render/shader.hpp"
#include "render/texture.hpp"

namespace clew {
namespace {

class StrokePass final : public Pass {
 public:
  void drawOver(const Screen& screen, std::size_t pane) override {
    constexpr std::size_t kPerRow = 256;
    const Picture& picture = screen.picture(pane);
    const std::size_t count = picture.linework().strokes.size();
    if (count == 0) return;
    padded_ = picture.linework().strokes;
    padded_.resize((count / kPerRow + 1) * kPerRow);
    textures_[pane].use(picture.revision(), padded_.data(),
                        {2 * kPerRow, padded_.size() / kPerRow});

    Shader& program =
        program_ ? *program_ : program_.emplace(Shader({glsl::branch_frag}, glsl::stroke_vert));
    const Size canvas = screen.layout().canvas;
    program.use();
    program.set("uOrigin", screen.projection(pane).origin);
    program.set("uScale", screen.projection(pane).scale);
    program.set("uCanvas", Point{1.0 * canvas.width, 1.0 * canvas.height});
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
  }

 private:
  std::optional<Shader> program_;
  std::array<Texture, kMaxSheetPanes> textures_;
  std::vector<Linework::Stroke> padded_;
};

}  // namespace

std::unique_ptr<Pass> makeStrokePass() { return std::make_unique<StrokePass>(); }

}  // namespace clew
