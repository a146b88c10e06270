#include "render/flat/plate_pass.hpp"

#include <vector>

#include "render/shader.hpp"
#include "render/texture.hpp"

namespace clew {
namespace {

class PlatePass final : public Pass {
 public:
  void draw(const Screen& screen) override {
    for (std::size_t pane = 0; pane < screen.paneCount(); ++pane) {
      if (const auto* plates = screen.picture(pane).as<Picture::Plates>())
        drawPlates(screen, pane, *plates);
    }
  }

 private:
  void drawPlates(const Screen& screen, std::size_t pane, const Picture::Plates& plates);

  std::optional<Shader> program_;
  std::array<Texture, kMaxSheetPanes> textures_;
};

void PlatePass::drawPlates(const Screen& screen, std::size_t pane, const Picture::Plates& plates) {
  const Projection view = screen.projection(pane);
  const Size canvas = screen.layout().canvas;
  std::vector<float> colours;
  for (const Colour colour : screen.theme().colours) {
    for (const unsigned shift : {0U, 8U, 16U})
      colours.push_back(static_cast<float>(colour >> shift & 0xff) / 255);
  }
  constexpr std::size_t kRow = Picture::Plates::kPerRow * Picture::Plates::kNumbersEach;
  textures_[pane].use(screen.picture(pane).revision(), plates.numbers.data(),
                      {kRow / 4, plates.numbers.size() / kRow});
  scissor(screen.layout().viewports[pane], canvas);
  Shader& program =
      program_ ? *program_ : program_.emplace(Shader({glsl::plate_frag}, glsl::plate_vert));
  program.use();
  program.set("uOrigin", view.origin);
  program.set("uScale", view.smallerScale());
  program.set("uCanvas", Point{1.0 * canvas.width, 1.0 * canvas.height});
  program.set("uColours", colours);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(plates.count));
}

}  // namespace

std::unique_ptr<Pass> makePlatePass() { return std::make_unique<PlatePass>(); }

}  // namespace clew
