#include "render/flat/tree_pass.hpp"

#include <algorithm>

#include "render/shader.hpp"
#include "render/texture.hpp"

namespace clew {
namespace {

class TreePass final : public Pass {
 public:
  void draw(const Screen& screen) override {
    for (std::size_t pane = 0; pane < screen.paneCount(); ++pane) {
      if (const auto* tree = screen.picture(pane).as<Picture::Tree>())
        drawTree(screen, pane, *tree);
    }
  }

 private:
  void drawTree(const Screen& screen, std::size_t pane, const Picture::Tree& tree);

  std::optional<Shader> program_;
  std::array<Texture, kMaxSheetPanes> textures_;
};

void TreePass::drawTree(const Screen& screen, std::size_t pane, const Picture::Tree& tree) {
  const Picture& picture = screen.picture(pane);
  const Palette palette = screen.palette(pane);
  const Projection view = screen.projection(pane);
  const Layout& layout = screen.layout();
  const double inMaze = std::max(0.33 * view.smallerScale(), 0.5);
  const double inTree =
      std::clamp(0.22 * tree.layout->spacing() * view.scale.x, 0.45, 2.5 * layout.pixelRatio);

  const auto branches = tree.layout->branches();
  textures_[pane].use(
      picture.revision(), branches.data(),
      {3 * TreeLayout::kBranchesPerRow, branches.size() / TreeLayout::kBranchesPerRow});
  scissor(layout.viewports[pane], layout.canvas);
  Shader& program =
      program_ ? *program_ : program_.emplace(Shader({glsl::branch_frag}, glsl::branch_vert));
  program.use();
  program.set("uUnfolded", tree.unfolded);
  program.set("uExtent", picture.extent());
  program.set("uOrigin", view.origin);
  program.set("uScale", view.scale);
  program.set("uCanvas", Point{1.0 * layout.canvas.width, 1.0 * layout.canvas.height});
  program.set("uRadii", Point{inMaze, inTree});
  program.setColour("uEarly", palette[Palette::Early]);
  program.setColour("uMiddle", palette[Palette::Middle]);
  program.setColour("uLate", palette[Palette::Late]);
  program.setColour("uPath", palette[Palette::Path]);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(tree.layout->count()));
}

}  // namespace

std::unique_ptr<Pass> makeTreePass() { return std::make_unique<TreePass>(); }

}  // namespace clew
