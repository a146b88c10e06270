#include "render/flat/eye_pass.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "render/flat/cell_shaders.hpp"
#include "render/shader.hpp"
#include "render/texture.hpp"

namespace clew {
namespace {

class EyePass final : public Pass {
 public:
  void draw(const Screen& screen) override {
    if (const std::optional<Eye>& eye = screen.eye()) drawEye(screen, *eye);
  }

 private:
  void drawEye(const Screen& screen, const Eye& eye);

  std::map<Shape, Shader> programs_;
  Texture texture_;
};

void EyePass::drawEye(const Screen& screen, const Eye& eye) {
  if (!programs_.contains(eye.shape)) {
    programs_.emplace(eye.shape,
                      Shader({glsl::texel_glsl, outlineSource(eye.shape), glsl::polygon_glsl,
                              glsl::figures_glsl, glsl::raycast_frag}));
  }
  Shader& program = programs_.at(eye.shape);
  const Layout& layout = screen.layout();
  const Point origin = originOf(eye.cells, eye.shape);
  const double pixel = 2 * Eye::kHalfView / std::min(eye.viewport.size.x, eye.viewport.size.y);
  std::vector<float> sprites;
  for (const Annotations::Token& sprite : eye.sprites) {
    for (const double value :
         {sprite.at.x - origin.x, sprite.at.y - origin.y, 1.0 * static_cast<int>(sprite.kind)})
      sprites.push_back(static_cast<float>(value));
  }

  texture_.use(eye.revision, eye.cells);
  program.use();
  program.set("uGathered", eye.cells.size());
  program.set("uEye", eye.at - origin);
  program.set("uFacing", eye.facing);
  program.set("uGoal", eye.goal - origin);
  program.set("uPixel", pixel);
  program.set("uSight", Eye::kSight);
  program.set("uHalfWall", eye.halfWall);
  program.set("uPostRadius", eye.postRadius);
  program.set("uSpriteCount", static_cast<int>(eye.sprites.size()));
  if (!sprites.empty()) program.set("uSprites", sprites);
  for (const auto& [name, role] : {std::pair{"uSky", Palette::Sky},
                                   {"uHorizon", Palette::Horizon},
                                   {"uStone", Palette::Stone},
                                   {"uRough", Palette::Rough},
                                   {"uOutline", Palette::Outline},
                                   {"uCoin", Palette::Path},
                                   {"uEnemy", Palette::Frontier},
                                   {"uGhost", Palette::WaterEnd},
                                   {"uGoalColour", Palette::Goal}}) {
    program.setColour(name, screen.theme()[role]);
  }
  scissor(eye.viewport, layout.canvas);
  program.fill(eye.viewport, {eye.viewport.size * (-pixel / 2), eye.viewport.size * pixel},
               layout.canvas);

  // The page's own card shows through behind the minimap.
  for (const Box& viewport : layout.viewports) {
    scissor(viewport, layout.canvas);
    glClear(GL_COLOR_BUFFER_BIT);
  }
}

}  // namespace

std::unique_ptr<Pass> makeEyePass() { return std::make_unique<EyePass>(); }

}  // namespace clew
