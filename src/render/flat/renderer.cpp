#include "render/flat/renderer.hpp"

#include <algorithm>
#include <cmath>

#include "render/flat/cell_shaders.hpp"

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

/// Half a wall's thickness, in cells. Where a cell is whole pixels, so is a wall.
double halfWall(const Picture& picture, double scale) {
  const double share = picture.appearance().wallPercent() / 100.0;
  const double pixels = std::max(share * scale, 1.0);
  const bool canSnap = infoOf(picture.shape()).meets(kWalledSquares) && scale == std::floor(scale);
  return (canSnap ? std::round(pixels) : pixels) / scale / 2;
}

}  // namespace

Renderer::Renderer()
    : overviewProgram_({glsl::overview_frag}),
      markerProgram_({glsl::figures_glsl, glsl::marker_frag}) {
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glEnable(GL_BLEND);
}

Shader& Renderer::cellProgram(Shape shape) {
  std::optional<Shader>& program = cellPrograms_[static_cast<std::size_t>(shape)];
  if (!program) {
    program =
        Shader({glsl::texel_glsl, outlineSource(shape),
                infoOf(shape).has(Capability::Rings) ? "" : glsl::polygon_glsl, glsl::marks_glsl,
                infoOf(shape).has(Capability::Tiles) ? glsl::tiles_glsl : glsl::walls_glsl,
                glsl::cells_frag});
  }
  return *program;
}

void Renderer::draw(const Screen& screen, const std::optional<Gestures::Drag>& drag,
                    std::span<const Pass::Maker> passes) {
  const Layout& layout = screen.layout();
  glViewport(0, 0, static_cast<GLsizei>(layout.canvas.width),
             static_cast<GLsizei>(layout.canvas.height));
  glDisable(GL_SCISSOR_TEST);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  for (const Pass::Maker make : passes.subspan(passes_.size())) passes_.push_back(make());
  for (const auto& pass : passes_) pass->draw(screen);

  for (std::size_t pane = 0; pane < screen.paneCount(); ++pane) {
    const Picture& picture = screen.picture(pane);
    if (picture.as<Picture::Blank>() != nullptr) continue;
    scissor(layout.viewports[pane], layout.canvas);
    if (picture.as<CloseUp>() != nullptr) drawCloseUp(screen, pane);
    if (picture.as<Overview>() != nullptr) drawOverview(screen, pane);

    for (const auto& pass : passes_) pass->drawOver(screen, pane);

    // A marker in hand follows the pointer, even while a large maze is still being solved again.
    Picture::Markers markers = picture.markers();
    if (drag && picture.as<Overview>() != nullptr) {
      if (Point* held = markers.of(drag->end)) *held = drag->point;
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

  textures_[pane].use(picture.revision(), cells);
  Shader& program = cellProgram(picture.shape());
  program.use();
  program.set("uGathered", cells.size());
  program.set("uFirstRing", static_cast<int>(cells.first().y));
  program.set("uPixel", 1 / std::max(view.scale.x, view.scale.y));
  program.set("uHalfWall", wall);
  program.set("uShowsGrid", picture.showsGrid() ? 1 : 0);
  setLook(program, picture, palette);

  Point origin = infoOf(picture.shape()).has(Capability::Rings) ? picture.extent() * 0.5
                                                                : originOf(cells, picture.shape());
  // A wall an odd number of pixels thick is sharp only when it is centred on a pixel.
  const bool oddWalls = std::lround(2 * wall * scale) % 2 == 1;
  if (infoOf(picture.shape()).meets(kWalledSquares) && oddWalls)
    origin = origin + Point{0.5, 0.5} / view.scale;

  const Box whole{{-1, -1}, picture.extent() + Point{2, 2}};
  const Box rectangle = clipped(view.toCanvas(whole), screen.layout().viewports[pane]);
  const Box world = view.toWorld(rectangle);
  program.fill(rectangle, {world.origin - origin, world.size}, screen.layout().canvas);
}

void Renderer::drawOverview(const Screen& screen, std::size_t pane) {
  const Overview& overview = *screen.picture(pane).as<Overview>();
  if (overview.pixels().empty()) return;  // Its pane has been squeezed to nothing.
  textures_[pane].use(screen.picture(pane).revision(), overview);
  overviewProgram_.use();
  overviewProgram_.fill(screen.projection(pane).toCanvas(overview.box()), {{0, 0}, {1, 1}},
                        screen.layout().canvas);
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
  const Palette palette = screen.palette(pane);
  const double ratio = screen.layout().pixelRatio;
  markerProgram_.use();
  const auto draw = [&](Figure figure, Palette::Role role, Point at, double radius,
                        Point shift = {}) {
    if (const std::optional<Point> centre = screen.toCanvas(pane, at))
      drawFigure(screen, palette, figure, role, *centre + shift, radius);
  };

  const double cell = screen.cellSize(pane);
  const double endRadius = std::max(0.4 * cell, 4.5 * ratio);
  const auto drawEnd = [&](Figure figure, Palette::Role role, Point centre, Point side) {
    draw(figure, role, centre, endRadius);
    if (!screen.picture(pane).appearance().arrows) return;
    const double arrowRadius = 11 * ratio;
    markerProgram_.set("uPointing", side * -1);
    const double away = std::max(endRadius * 1.3, 0.6 * cell) + 1.3 * arrowRadius;
    draw(Arrow, role, centre, arrowRadius, side * away);
  };
  if (markers.start) drawEnd(Disc, Palette::Start, *markers.start, markers.startArrow);
  if (markers.goal) drawEnd(Diamond, Palette::Goal, *markers.goal, markers.goalArrow);
  for (const Point goal : markers.moreGoals) draw(Diamond, Palette::Goal, goal, endRadius);
  if (markers.robot) draw(Ring, Palette::Head, *markers.robot, 1.15 * endRadius);
  if (markers.head) draw(Disc, Palette::Head, *markers.head, std::max(0.26 * cell, 2.5 * ratio));
}

}  // namespace clew
