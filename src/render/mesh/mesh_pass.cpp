#include "render/mesh/mesh_pass.hpp"

#include <algorithm>

#include "render/flat/cell_shaders.hpp"
#include "render/flat/stroke_drawer.hpp"
#include "render/mesh/depth_target.hpp"
#include "space/marks.hpp"
#include "view/mesh/mesh.hpp"
#include "view/mesh/solid_view.hpp"

namespace clew {
namespace {

/// Below this many pixels to a cell, walls are only painted on the floor.
constexpr double kLeastCellWithWalls = 4;

/// As wall.vert numbers them.
enum class Boxes : std::uint8_t { Walls, Thread, ThreadOnStairs };

void setTriples(Shader& program, const char* name, std::span<const Point3> points) {
  std::vector<float> numbers;
  for (const auto [x, y, z] : points)
    numbers.insert(numbers.end(),
                   {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)});
  program.set(name, numbers);
}

class MeshPass final : public Pass {
 public:
  void draw(const Screen& screen) override {
    for (std::size_t pane = 0; pane < screen.paneCount(); ++pane) {
      const auto* meshed = screen.picture(pane).as<Picture::Meshed>();
      if (meshed == nullptr || !meshed->space) continue;
      const Space& space = *meshed->space;
      scissor(screen.layout().viewports[pane], screen.layout().canvas);
      const Model& model = bind(space);
      cells_[pane].use(screen.picture(pane).revision(), meshed->cells);
      if (screen.isSolid()) {
        drawSolid(screen, pane, space, model.sides);
      } else {
        drawFlat(screen, pane, space, model.sides);
      }
    }
  }

 private:
  /// A mesh that is on the GPU.
  struct Model {
    std::optional<Grid> grid;
    GLsizei sides = 0;
    Texture texture;
    std::uint64_t revision = 0;
  };

  const Model& bind(const Space& space);
  Shader& floorProgram();
  static void setCommon(Shader& program, const Screen& screen, const Space& space);
  void drawFlat(const Screen& screen, std::size_t pane, const Space& space, GLsizei sides);
  void drawSolid(const Screen& screen, std::size_t pane, const Space& space, GLsizei sides);

  /// One pane may have turned its maze into tiles while another has not.
  std::array<Model, 2> models_;
  std::array<Texture, kMaxSheetPanes> cells_;
  Texture surface_;
  std::optional<Shader> floors_;
  std::optional<Shader> walls_;
  StrokeDrawer marks_;
  DepthTarget target_;
};

const MeshPass::Model& MeshPass::bind(const Space& space) {
  Model& model = models_[space.has(Capability::Tiles) ? 1 : 0];
  glActiveTexture(GL_TEXTURE1);
  if (model.grid != space.grid()) {
    const Mesh mesh(space);
    model.grid = space.grid();
    model.sides = static_cast<GLsizei>(mesh.sideCount());
    model.revision = Picture::nextRevision();
    model.texture.use(model.revision, mesh.numbers().data(),
                      {Mesh::kTextureWidth, mesh.numbers().size() / 4 / Mesh::kTextureWidth});
  }
  model.texture.use(model.revision, nullptr, {});
  glActiveTexture(GL_TEXTURE0);
  return model;
}

Shader& MeshPass::floorProgram() {
  if (floors_) return *floors_;
  return floors_.emplace(
      Shader({glsl::texel_glsl, glsl::mesh_table_glsl, glsl::mesh_glsl, glsl::marks_glsl,
              glsl::walls_glsl, glsl::light_glsl, glsl::mesh_frag},
             {glsl::mesh_table_glsl, glsl::surface_glsl, glsl::mesh_vert}));
}

void MeshPass::setCommon(Shader& program, const Screen& screen, const Space& space) {
  const Size canvas = screen.layout().canvas;
  program.use();
  program.set("uMesh", 1);
  program.set("uSurface", 2);
  program.set("uCellCount", static_cast<int>(space.cellCount()));
  program.set("uCanvas", Point{1.0 * canvas.width, 1.0 * canvas.height});
  program.set("uHasStairs", space.grid().floors > 1 ? 1 : 0);
  program.set("uSolid", screen.isSolid() ? 1 : 0);
}

void MeshPass::drawFlat(const Screen& screen, std::size_t pane, const Space& space, GLsizei sides) {
  const Picture& picture = screen.picture(pane);
  const Palette palette = screen.palette(pane);
  const Projection view = screen.projection(pane);
  const double pixel = 1 / view.smallerScale();
  const double halfWall = std::max(picture.appearance().wallPercent() / 100.0, pixel) / 2;
  Shader& program = floorProgram();
  setCommon(program, screen, space);
  setLook(program, picture, palette);
  program.set("uOrigin", view.origin);
  program.set("uScale", view.scale);
  program.set("uPixel", pixel);
  program.set("uHalfWall", halfWall);
  program.set("uOverhang", halfWall + pixel);
  program.set("uShare", corridorShareOf(space));
  program.setColour("uStairs", palette[Palette::Head]);
  glDrawArrays(GL_TRIANGLES, 0, 3 * sides);

  const LayoutMarks marks(space);
  std::vector<Linework::Stroke> strokes;
  for (std::size_t group = 0; group < marks.groups.size(); ++group) {
    for (const LayoutMarks::Line& line : marks.groups[group]) {
      for (std::size_t i = 1; i < line.size(); ++i)
        strokes.push_back(Linework::Stroke::between(line[i - 1], line[i],
                                                    std::max(marks.width, pixel),
                                                    colourOfMarks(space, group, palette)));
    }
  }
  marks_.draw(screen, pane, strokes);
}

void MeshPass::drawSolid(const Screen& screen, std::size_t pane, const Space& space,
                         GLsizei sides) {
  const auto& solid = static_cast<const SolidView&>(*screen.solid());
  const Picture& picture = screen.picture(pane);
  const Appearance& look = picture.appearance();
  const Palette palette = screen.palette(pane);
  const Solid::Window window = screen.windowOf(pane);
  const SolidView::Eye eye = solid.eyeFor(window);
  const double cell = solid.cellSize(window);
  const bool hasWalls = cell >= kLeastCellWithWalls;
  const double halfWall =
      (look.style == Style::Corridor && !look.thickness ? 16 : look.wallPercent()) / 200.0;
  const Colour stone = palette[look.wall ? Palette::Wall : Palette::Raised];

  const std::uint32_t side = solid.detail() + 1;
  glActiveTexture(GL_TEXTURE2);
  surface_.use(solid.revision(), solid.texels().data(),
               {2 * side, solid.texels().size() / 8 / side});
  glActiveTexture(GL_TEXTURE0);
  std::vector<Point3> corners;
  for (std::uint32_t layer = 0; layer < space.grid().layerCount(); ++layer) {
    const Point corner = space.embedding().boxOf(layer).origin;
    corners.push_back({corner.x, corner.y, 0});
  }
  const auto prepare = [&](Shader& program) {
    setCommon(program, screen, space);
    setTriples(program, "uAxes", eye.axes);
    setTriples(program, "uTarget", {&eye.target, 1});
    setTriples(program, "uCorners", corners);
    program.set("uLayerSize", space.embedding().boxOf(0).size);
    program.set("uDetail", static_cast<int>(solid.detail()));
    program.set("uOrigin", eye.middle);
    program.set("uScale", Point{eye.scale, eye.scale});
    program.set("uDepths", Point{eye.nearness, 0.2 / (solid.radius() + 1)});
    program.set("uHeight", hasWalls ? (solid.kind().isOpen ? 0.2 : 0.3) * solid.fold() : 0);
    program.set("uIsOpen", solid.kind().isOpen ? 1 : 0);
    program.set("uHalfWall", std::max(halfWall, 0.4 / cell));
    program.setColour("uStone", stone);
    program.setColour("uPathLine",
                      palette[picture.showsSolution() ? Palette::Path : Palette::Trail]);
  };

  target_.begin(screen.layout().canvas);
  Shader& floors = floorProgram();
  prepare(floors);
  setLook(floors, picture, palette);
  floors.set("uStyle", static_cast<int>(Style::Thin));
  floors.set("uPixel", 1.2 / cell);
  floors.setColour("uWall", hasWalls ? blend(stone, palette[Palette::Outline], 150) : stone);
  floors.setColour("uStairs", palette[Palette::Head]);
  glDrawArrays(GL_TRIANGLES, 0, 3 * sides);
  if (hasWalls) {
    if (!walls_) {
      walls_.emplace(Shader({glsl::light_glsl, glsl::wall_frag},
                            {glsl::mesh_table_glsl, glsl::surface_glsl, glsl::wall_vert}));
    }
    prepare(*walls_);
    const auto drawBoxes = [&](Boxes part, GLsizei count) {
      walls_->set("uPart", static_cast<int>(part));
      glDrawArrays(GL_TRIANGLES, 0, 36 * count);
    };
    drawBoxes(Boxes::Walls, sides);
    if (picture.showsSolution()) drawBoxes(Boxes::Thread, sides);
    if (space.grid().floors > 1)
      drawBoxes(Boxes::ThreadOnStairs, static_cast<GLsizei>(space.cellCount()));
  }
  target_.end();
}

}  // namespace

std::unique_ptr<Pass> makeMeshPass() { return std::make_unique<MeshPass>(); }

}  // namespace clew
