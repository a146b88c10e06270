#include "render/flat/renderer.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace clew {
namespace {

/// The part of `box` inside `bounds`, grown to whole pixels.
Box clipped(Box box, Box bounds) {
  const Point from{std::floor(std::max(box.origin.x, bounds.origin.x)),
                   std::floor(std::max(box.origin.y, bounds.origin.y))};
  const Point to{std::ceil(std::min(box.end().x, bounds.end().x)),
                 std::ceil(std::min(box.end().y, bounds.end().y))};
  return {from, {std::max(to.x - from.x, 0.0), std::max(to.y - from.y, 0.0)}};
}

void scissor(Box box, Size canvas) {
  glScissor(static_cast<GLint>(box.origin.x), static_cast<GLint>(canvas.height - box.end().y),
            static_cast<GLsizei>(box.size.x), static_cast<GLsizei>(box.size.y));
}

/// Half a wall's thickness, in cells. Where a cell is whole pixels, so is a wall.
double halfWall(const Picture& picture, double scale) {
  const double share = picture.appearance().wallPercent() / 100.0;
  const double pixels = std::max(share * scale, 1.0);
  const bool canSnap = picture.shape() == Shape::Square && scale == std::floor(scale);
  return (canSnap ? std::round(pixels) : pixels) / scale / 2;
}

std::string outlineFile(Shape shape) {
  return std::string(infoOf(shape == Shape::Tile ? Shape::Square : shape).id) + ".glsl";
}

/// The shaders work near this point, where single precision is plenty.
Point originOf(const CloseUp& cells, Shape shape) {
  return Point{1.0 * cells.first().x, 1.0 * cells.first().y} * pitchOf(shape);
}

}  // namespace

/// A picture's texels, and how GL is to read them.
struct Renderer::Image {
  const void* data;
  Size size;
  GLint storage;
  GLenum format;
  GLenum type;
  GLint filter;
};

Renderer::Image Renderer::imageOf(const CloseUp& cells) {
  const auto texels = cells.texels();
  return {texels.data(),   {CloseUp::kTextureWidth, texels.size() / CloseUp::kTextureWidth},
          GL_RG32UI,       GL_RG_INTEGER,
          GL_UNSIGNED_INT, GL_NEAREST};
}

Renderer::Image Renderer::imageOf(const Picture& picture) {
  if (const auto* cells = picture.as<CloseUp>()) return imageOf(*cells);
  const auto floats = [](const void* data, Size size) {
    return Image{data, size, GL_RGBA32F, GL_RGBA, GL_FLOAT, GL_NEAREST};
  };
  if (const auto* tree = picture.as<Picture::Tree>()) {
    const auto branches = tree->layout->branches();
    return floats(branches.data(),
                  {3 * TreeLayout::kBranchesPerRow, branches.size() / TreeLayout::kBranchesPerRow});
  }
  if (const auto* plates = picture.as<Picture::Plates>()) {
    constexpr std::size_t kRow = Picture::Plates::kPerRow * Picture::Plates::kNumbersEach;
    return floats(plates->numbers.data(), {kRow / 4, plates->numbers.size() / kRow});
  }
  const Overview& overview = *picture.as<Overview>();
  return {overview.pixels().data(), overview.size(), GL_RGBA8, GL_RGBA,
          GL_UNSIGNED_BYTE,         GL_LINEAR};
}

Renderer::Renderer()
    : overviewProgram_({"overview.frag"}), markerProgram_({"figures.glsl", "marker.frag"}) {
  for (Texture& texture : textures_) glGenTextures(1, &texture.id);
  glGenTextures(1, &eyeTexture_.id);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glEnable(GL_BLEND);
}

Shader& Renderer::cellProgram(Shape shape) {
  std::optional<Shader>& program = cellPrograms_[static_cast<std::size_t>(shape)];
  if (!program) {
    const bool tiles = shape == Shape::Tile;

    const std::string_view family = shape == Shape::Polar ? "" : "polygon.glsl";
    program = Shader({"texel.glsl", outlineFile(shape), family, "marks.glsl",
                      tiles ? "tiles.glsl" : "walls.glsl", "cells.frag"});
  }
  return *program;
}

void Renderer::upload(Texture& texture, std::uint64_t revision, const Image& image) {
  glBindTexture(GL_TEXTURE_2D, texture.id);
  if (std::exchange(texture.revision, revision) == revision) return;

  const auto [data, size, storage, format, type, filter] = image;
  const auto width = static_cast<GLsizei>(size.width);
  const auto height = static_cast<GLsizei>(size.height);
  if (texture.storage == storage && texture.size == size) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, format, type, data);
    return;
  }
  texture.storage = storage;
  texture.size = size;
  glTexImage2D(GL_TEXTURE_2D, 0, storage, width, height, 0, format, type, data);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Renderer::draw(const Screen& screen, const std::optional<Gestures::Drag>& drag) {
  const Layout& layout = screen.layout();
  glViewport(0, 0, static_cast<GLsizei>(layout.canvas.width),
             static_cast<GLsizei>(layout.canvas.height));
  glDisable(GL_SCISSOR_TEST);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  if (const std::optional<Eye>& eye = screen.eye()) drawEye(screen, *eye);

  for (std::size_t pane = 0; pane < screen.paneCount(); ++pane) {
    const Picture& picture = screen.picture(pane);
    if (picture.as<Picture::Blank>() != nullptr) continue;
    const Image image = imageOf(picture);
    // A pane that has been squeezed to nothing has an empty overview.
    if (image.data == nullptr) continue;
    scissor(layout.viewports[pane], layout.canvas);
    upload(textures_[pane], picture.revision(), image);
    if (picture.as<CloseUp>() != nullptr) drawCloseUp(screen, pane);
    if (picture.as<Overview>() != nullptr) drawOverview(screen, pane);
    if (picture.as<Picture::Tree>() != nullptr) drawTree(screen, pane);
    if (picture.as<Picture::Plates>() != nullptr) drawPlates(screen, pane);

    // A marker in hand follows the pointer, even while a large maze is still being solved again.
    Picture::Markers markers = picture.markers();
    if (drag && picture.as<Overview>() != nullptr) {
      (drag->end == End::Start ? markers.start : markers.goal) = drag->point;
    }
    drawMarkers(screen, pane, markers);
    drawTokens(screen, pane);
  }
}

void Renderer::drawCloseUp(const Screen& screen, std::size_t pane) {
  const Picture& picture = screen.picture(pane);
  const CloseUp& cells = *picture.as<CloseUp>();
  const Palette palette = screen.palette(pane);
  const Projection view = screen.projection(pane);
  const double scale = view.smallerScale();
  const double wall = halfWall(picture, scale);

  Shader& program = cellProgram(picture.shape());
  program.use();
  program.set("uGathered", cells.size());
  program.set("uFirstRing", static_cast<int>(cells.first().y));
  program.set("uPixel", 1 / std::max(view.scale.x, view.scale.y));
  program.set("uHalfWall", wall);
  program.set("uStyle", static_cast<int>(picture.appearance().style));
  program.set("uSolved", picture.showsSolution() ? 1 : 0);
  program.set("uHasNotes", picture.hasNotes() ? 1 : 0);
  program.set("uWallShows", palette[Palette::Wall] != palette[Palette::Ground] ? 1 : 0);
  program.setColour("uWall", palette[Palette::Wall]);
  program.setColour("uFloor", palette[Palette::Floor]);
  program.setColour("uFaint", palette[Palette::Faint]);
  program.setColour("uRough", palette[Palette::Rough]);
  program.setColour("uBand", palette[Palette::Band]);
  program.setColour("uPip", palette[Palette::Start]);
  program.setColour("uOutline", palette[Palette::Outline]);
  program.setColour("uKnownWall", palette[Palette::Frontier]);
  program.setColour("uPathLine", palette[picture.showsSolution() ? Palette::Path : Palette::Trail]);

  Point origin =
      picture.shape() == Shape::Polar ? picture.extent() * 0.5 : originOf(cells, picture.shape());
  // A wall an odd number of pixels thick is sharp only when it is centred on a pixel.
  const bool oddWalls = std::lround(2 * wall * scale) % 2 == 1;
  if (picture.shape() == Shape::Square && oddWalls) origin = origin + Point{0.5, 0.5} / view.scale;

  const Box whole{{-1, -1}, picture.extent() + Point{2, 2}};
  const Box rectangle = clipped(view.toCanvas(whole), screen.layout().viewports[pane]);
  const Box world = view.toWorld(rectangle);
  program.fill(rectangle, {world.origin - origin, world.size}, screen.layout().canvas);
}

void Renderer::drawEye(const Screen& screen, const Eye& eye) {
  std::optional<Shader>& made = eyePrograms_[static_cast<std::size_t>(eye.shape)];
  Shader& program = made ? *made
                         : made.emplace(Shader({"texel.glsl", outlineFile(eye.shape),
                                                "polygon.glsl", "figures.glsl", "raycast.frag"}));
  const Layout& layout = screen.layout();
  const Point origin = originOf(eye.cells, eye.shape);
  const double pixel = 2 * Eye::kHalfView / std::min(eye.viewport.size.x, eye.viewport.size.y);
  std::vector<float> sprites;
  for (const Annotations::Token& sprite : eye.sprites) {
    for (const double value :
         {sprite.at.x - origin.x, sprite.at.y - origin.y, 1.0 * static_cast<int>(sprite.kind)})
      sprites.push_back(static_cast<float>(value));
  }

  upload(eyeTexture_, eye.revision, imageOf(eye.cells));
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

void Renderer::drawOverview(const Screen& screen, std::size_t pane) {
  overviewProgram_.use();
  overviewProgram_.fill(
      screen.projection(pane).toCanvas(screen.picture(pane).as<Overview>()->box()),
      {{0, 0}, {1, 1}}, screen.layout().canvas);
}

void Renderer::drawTree(const Screen& screen, std::size_t pane) {
  const Picture& picture = screen.picture(pane);
  const Picture::Tree& tree = *picture.as<Picture::Tree>();
  const Palette palette = screen.palette(pane);
  const Projection view = screen.projection(pane);
  const Layout& layout = screen.layout();
  const double inMaze = std::max(0.33 * view.smallerScale(), 0.5);
  const double inTree =
      std::clamp(0.22 * tree.layout->spacing() * view.scale.x, 0.45, 2.5 * layout.pixelRatio);

  Shader& program =
      treeProgram_ ? *treeProgram_ : treeProgram_.emplace(Shader({"branch.frag"}, "branch.vert"));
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

void Renderer::drawPlates(const Screen& screen, std::size_t pane) {
  const Projection view = screen.projection(pane);
  const Size canvas = screen.layout().canvas;
  std::vector<float> colours;
  for (const Colour colour : screen.theme().colours) {
    for (const unsigned shift : {0U, 8U, 16U})
      colours.push_back(static_cast<float>(colour >> shift & 0xff) / 255);
  }
  Shader& program =
      plateProgram_ ? *plateProgram_ : plateProgram_.emplace(Shader({"plate.frag"}, "plate.vert"));
  program.use();
  program.set("uOrigin", view.origin);
  program.set("uScale", view.smallerScale());
  program.set("uCanvas", Point{1.0 * canvas.width, 1.0 * canvas.height});
  program.set("uColours", colours);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4,
                        static_cast<GLsizei>(screen.picture(pane).as<Picture::Plates>()->count));
}

void Renderer::drawFigure(const Screen& screen, const Palette& palette, Figure figure,
                          Palette::Role role, Point centre, double radius) {
  markerProgram_.set("uFigure", static_cast<int>(figure));
  markerProgram_.set("uRadius", radius);
  markerProgram_.set("uOutlineWidth", std::max(radius / 7, screen.layout().pixelRatio) *
                                          (role == Palette::Head ? 0.6 : 1));
  markerProgram_.setColour("uColour", palette[role]);
  markerProgram_.setColour("uOutline",
                           palette[figure == Player ? Palette::Ground : Palette::Outline]);
  const Point reach = Point{1, 1} * (2 * radius);
  markerProgram_.fill({centre - reach, reach * 2}, {reach * -1, reach * 2}, screen.layout().canvas);
}

void Renderer::drawTokens(const Screen& screen, std::size_t pane) {
  struct Look {
    Figure figure;
    Palette::Role role;
    /// In cells, and at the least in CSS pixels.
    double radius;
    double least;
  };
  constexpr std::array kLooks{
      Look{Coin, Palette::Path, 0.24, 2},    Look{Enemy, Palette::Frontier, 0.34, 3.5},
      Look{Ring, Palette::Head, 0.42, 7},    Look{Disc, Palette::Head, 0.14, 2.5},
      Look{Player, Palette::Head, 0.4, 5.5}, Look{Ring, Palette::WaterEnd, 0.34, 4},
      Look{Arrow, Palette::Goal, 0, 9}};
  const Projection view = screen.projection(pane);
  const Palette palette = screen.palette(pane);
  for (const Annotations::Token& token : screen.annotations().tokens) {
    const Look& look = kLooks[token.kind];
    const Point centre = view.toCanvas(token.at);
    if (!screen.layout().viewports[pane].contains(centre)) continue;
    markerProgram_.set("uPointing", token.facing);
    drawFigure(
        screen, palette, look.figure, look.role, centre,
        std::max(look.radius * view.smallerScale(), look.least * screen.layout().pixelRatio));
  }
}

void Renderer::drawMarkers(const Screen& screen, std::size_t pane,
                           const Picture::Markers& markers) {
  const Projection view = screen.projection(pane);
  const Palette palette = screen.palette(pane);
  const double ratio = screen.layout().pixelRatio;
  markerProgram_.use();
  const auto draw = [&](Figure figure, Palette::Role role, Point centre, double radius) {
    drawFigure(screen, palette, figure, role, centre, radius);
  };

  const double cell = view.smallerScale();
  const double endRadius = std::max(0.4 * cell, 4.5 * ratio);
  const auto drawEnd = [&](Figure figure, Palette::Role role, Point centre, Point side) {
    draw(figure, role, view.toCanvas(centre), endRadius);
    if (!screen.picture(pane).appearance().arrows) return;
    const double arrowRadius = 11 * ratio;
    markerProgram_.set("uPointing", side * -1);
    const double away = std::max(endRadius * 1.3, 0.6 * cell) + 1.3 * arrowRadius;
    draw(Arrow, role, view.toCanvas(centre) + side * away, arrowRadius);
  };
  if (markers.start) drawEnd(Disc, Palette::Start, *markers.start, markers.startArrow);
  if (markers.goal) drawEnd(Diamond, Palette::Goal, *markers.goal, markers.goalArrow);
  if (markers.head)
    draw(Disc, Palette::Head, view.toCanvas(*markers.head), std::max(0.26 * cell, 2.5 * ratio));
}

}  // namespace clew
