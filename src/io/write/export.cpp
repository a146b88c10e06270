#include "io/write/export.hpp"

#include <array>

#include "base/input_error.hpp"
#include "io/write/graph_json.hpp"
#include "io/write/makecode.hpp"
#include "io/write/raster.hpp"
#include "io/write/svg.hpp"
#include "io/write/tiled.hpp"
#include "runtime/sketches.hpp"
#include "scene/link.hpp"
#include "scene/pick_json.hpp"
#include "scene/scene_json.hpp"

namespace clew {
namespace {

constexpr Capabilities kAnySpace;
constexpr Capabilities kSquares{Capability::Compass};

template <void (*Write)(std::ostream&, const Artwork&, std::uint32_t)>
void writePicture(std::ostream& out, Export& what) {
  const Artwork artwork = what.artwork();
  Write(out, artwork, what.width.value_or(usualWidth(artwork)));
}

template <void (*Write)(std::ostream&, const TileMap&)>
void writeTiles(std::ostream& out, Export& what) {
  Write(out, what.tileMap());
}

void requireRoomInSvg(const Export& what) { Artwork::boxOf(what.space()); }

void requireRoomInPng(const Export& what) { requirePngSize(what.space(), what.width); }

void requireRoomInMakeCode(const Export& what) {
  const Space space = what.space();
  requireMakeCodeSize(space.has(Capability::Tiles) ? space.size() : sizeAsTiles(space.size()));
}

void writeLink(std::ostream& out, Export& what) {
  if (!fitsInLink(what.scene()))
    throw InputError(
        "format",
        "This drawing is too large for a link, which holds 32 KB. Write the scene file instead.");
  out << sceneToLink(what.scene()) << '\n';
}

void writeGraph(std::ostream& out, Export& what) {
  const Pane& pane = what.pane();
  writeGraphJson(out, pane.maze(), pane.costs(), pane.tally()[Tally::Start],
                 pane.tally()[Tally::Goal], pane.path());
}

constexpr std::array kFormats{
    Format{"clew", "json", kAnySpace, Format::WholeScene,
           [](std::ostream& out, Export& what) {
             out << dumpJson(sceneToJson(what.scene()), 2) << '\n';
           }},
    Format{"link", "url", kAnySpace, Format::WholeScene, writeLink},
    Format{"graph", "graph.json", kAnySpace, Format::OnePane, writeGraph},
    Format{"svg", "svg", kAnySpace, Format::OnePane, writePicture<writeSvg>, requireRoomInSvg},
    Format{"png", "png", kAnySpace, Format::OnePane, writePicture<writePng>, requireRoomInPng},
    Format{"text", "txt", kSquares, Format::OnePane, writeTiles<writeText>},
    Format{"csv", "csv", kSquares, Format::OnePane, writeTiles<writeCsv>},
    Format{"makecode", "ts", kSquares, Format::OnePane, writeTiles<writeMakeCode>,
           requireRoomInMakeCode},
    Format{"tiled", "tmj", kSquares, Format::OnePane,
           [](std::ostream& out, Export& what) { writeTiled(out, what.tileMap(), what.tileset); }},
};

}  // namespace

const Pane& Export::pane() {
  if (pane_) return *pane_;
  PanePlan plan = PanePlan::of(scene_, index_);
  plan.ends.moreGoals.clear();  // No format of one maze holds more than one.
  plan.solver = pickFromJson(kDefaultSolver, solverRole(), plan.blueprint.solvedShape());
  pane_ = std::make_unique<Pane>(plan);
  pane_->runTo({withSolution ? Solving : Carving, kEnd}, onProgress);
  return *pane_;
}

const Sketch& Export::sketch() { return sketch_ ? *sketch_ : sketch_.emplace(sketchOf(pane())); }

std::span<const Format> formats() { return kFormats; }

const Format& formatFor(const std::string& id, Shape shape) {
  const Format& format = kFormats[readChoice(id, "format", "format", idsOf(kFormats))];
  if (infoOf(shape).meets(format.needs)) return format;
  std::vector<std::string> shapes;
  for (const ShapeInfo& info : kShapes) {
    if (info.meets(format.needs)) shapes.emplace_back(info.id);
  }
  std::vector<std::string> others;
  for (const Format& other : kFormats) {
    if (infoOf(shape).meets(other.needs)) others.emplace_back(other.id);
  }
  throw InputError("format", "The format " + id + " holds only " +
                                 replacedAll(alternatives(shapes), " or ", " and ") +
                                 " mazes, and this one is " + std::string(infoOf(shape).id) +
                                 ". Use " + alternatives(others) + ".");
}

}  // namespace clew
