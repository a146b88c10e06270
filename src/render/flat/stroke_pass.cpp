#include "render/flat/stroke_pass.hpp"

#include "render/flat/stroke_drawer.hpp"

namespace clew {
namespace {

class StrokePass final : public Pass {
 public:
  void drawOver(const Screen& screen, std::size_t pane) override {
    drawer_.draw(screen, pane, screen.picture(pane).linework().strokes);
  }

 private:
  StrokeDrawer drawer_;
};

}  // namespace

std::unique_ptr<Pass> makeStrokePass() { return std::make_unique<StrokePass>(); }

}  // namespace clew
