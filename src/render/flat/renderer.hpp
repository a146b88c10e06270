#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "render/shader.hpp"
#include "view/gestures.hpp"
#include "view/screen.hpp"

namespace clew {

/// Draws a screen with WebGL2. It keeps nothing that a new one could not rebuild, so a lost context
/// only needs a new renderer.
class Renderer {
 public:
  Renderer();

  void draw(const Screen& screen, const std::optional<Gestures::Drag>& drag);

 private:
  /// As in figures.glsl.
  enum Figure : std::uint8_t { Disc, Diamond, Arrow, Ring, Coin, Enemy, Player };

  struct Texture {
    GLuint id = 0;
    GLint storage = 0;
    Size size{};
    std::uint64_t revision = 0;
  };

  struct Image;

  static Image imageOf(const CloseUp& cells);
  static Image imageOf(const Picture& picture);
  static void upload(Texture& texture, std::uint64_t revision, const Image& image);
  void drawEye(const Screen& screen, const Eye& eye);
  Shader& cellProgram(Shape shape);
  void drawCloseUp(const Screen& screen, std::size_t pane);
  void drawOverview(const Screen& screen, std::size_t pane);
  void drawTree(const Screen& screen, std::size_t pane);
  void drawPlates(const Screen& screen, std::size_t pane);
  void drawMarkers(const Screen& screen, std::size_t pane, const Picture::Markers& markers);
  void drawTokens(const Screen& screen, std::size_t pane);
  void drawFigure(const Screen& screen, const Palette& palette, Figure figure, Palette::Role role,
                  Point centre, double radius);

  std::array<std::optional<Shader>, kShapes.size()> cellPrograms_;
  std::array<std::optional<Shader>, kShapes.size()> eyePrograms_;
  Shader overviewProgram_;
  Shader markerProgram_;
  std::optional<Shader> treeProgram_;
  std::optional<Shader> plateProgram_;
  std::array<Texture, kMaxPanes> textures_;
  Texture eyeTexture_;
};

}  // namespace clew
