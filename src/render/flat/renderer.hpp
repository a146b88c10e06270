#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "render/pass.hpp"
#include "render/shader.hpp"
#include "render/texture.hpp"
#include "view/gestures.hpp"
#include "view/screen.hpp"

namespace clew {

/// Draws a screen with WebGL2. It keeps nothing that a new one could not rebuild, so a lost context
/// only needs a new renderer.
class Renderer {
 public:
  Renderer();

  /// `passes` may grow from one call to the next.
  void draw(const Screen& screen, const std::optional<Gestures::Drag>& drag,
            std::span<const Pass::Maker> passes);

 private:
  /// As in figures.glsl.
  enum Figure : std::uint8_t { Disc, Diamond, Arrow, Ring, Coin, Enemy, Player };

  Shader& cellProgram(Shape shape);
  void drawCloseUp(const Screen& screen, std::size_t pane);
  void drawOverview(const Screen& screen, std::size_t pane);
  void drawMarkers(const Screen& screen, std::size_t pane, const Picture::Markers& markers);
  void drawTokens(const Screen& screen, std::size_t pane);
  void drawFigure(const Screen& screen, const Palette& palette, Figure figure, Palette::Role role,
                  Point centre, double radius);

  std::array<std::optional<Shader>, kShapes.size()> cellPrograms_;
  Shader overviewProgram_;
  Shader markerProgram_;
  std::array<Texture, kMaxSheetPanes> textures_;
  std::vector<std::unique_ptr<Pass>> passes_;
};

}  // namespace clew
