#include "io/write/export.hpp"

#include <algorithm>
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
        "This scene is too large for a link, which holds 32 KB. Write the scene file instead.");
  out << sceneToLink(what.scene()) << '\n';
}

void writeGraph(std::ostream& out, Export& what) {
  const Pane& pane = what.pane();
  writeGraphJson(out, pane.maze(), pane.costs(), pane.tally()[Tally::Start],
                 pane.tally()[Tally::Goal], pane.path());
}

constexpr unsigned kOnPaper = Extra::Terrain | Extra::Pieces | Extra::Outline | Extra::Lines;

constexpr std::array kFormats{
    Format{"clew", "json", kAnySpace, Extra::All,
           [](std::ostream& out, Export& what) {
             out << dumpJson(sceneToJson(what.scene()), 2) << '\n';
           }},
    Format{"link", "url", kAnySpace, Extra::All, writeLink},
    Format{"graph", "graph.json", kAnySpace,
           Extra::Terrain | Extra::Diagonals | Extra::Outline | Extra::Water | Extra::Lines,
           writeGraph},
    Format{"svg", "svg", kAnySpace, kOnPaper | Extra::Colours, writePicture<writeSvg>,
           requireRoomInSvg},
    Format{"png", "png", kAnySpace, kOnPaper | Extra::Colours, writePicture<writePng>,
           requireRoomInPng},
    Format{"text", "txt", kSquares, Extra::Lines, writeTiles<writeText>},
    Format{"csv", "csv", kSquares, Extra::Terrain, writeTiles<writeCsv>},
    Format{"makecode", "ts", kSquares, Extra::None, writeTiles<writeMakeCode>,
           requireRoomInMakeCode},
    Format{"tiled", "tmj", kSquares, Extra::Terrain | Extra::Pieces,
           [](std::ostream& out, Export& what) { writeTiled(out, what.tileMap(), what.tileset); }},
    // These come last, since they are written in JavaScript.
    Format{"xlsx", "xlsx", kSquares, Extra::Terrain, nullptr},
    Format{"pdf", "pdf", kAnySpace, kOnPaper, nullptr},
};

const Format& formatAmong(std::span<const Format> among, const std::string& id, Shape shape) {
  const Format& format = among[readChoice(id, "format", "format", idsOf(among))];
  if (infoOf(shape).meets(format.needs)) return format;
  std::vector<std::string> shapes;
  for (const ShapeInfo& info : kShapes) {
    if (info.meets(format.needs)) shapes.emplace_back(info.id);
  }
  std::vector<std::string> others;
  for (const Format& other : among) {
    if (infoOf(shape).meets(other.needs)) others.emplace_back(other.id);
  }
  throw InputError("format", "The format " + id + " holds only " + listed(shapes) +
                                 " mazes, and this one is " + std::string(infoOf(shape).id) +
                                 ". Use " + alternatives(others) + ".");
}

}  // namespace

const Pane& Export::pane() {
  if (pane_) return *pane_;
  PanePlan plan = PanePlan::of(scene_.withChangesMade(), index_);
  requireNoCode(plan.generator);
  plan.ends.moreGoals.clear();  // No format of one maze holds more than one.
  // A graph's own estimates may mislead A*.
  plan.solver = pickFromJson(plan.blueprint.graph ? "dijkstra" : kDefaultSolver, solverRole(),
                             plan.blueprint.solvedShape());
  pane_ = std::make_unique<Pane>(plan);
  pane_->runTo({withSolution ? Solving : Carving, kEnd}, onProgress);
  return *pane_;
}

const Sketch& Export::sketch() { return sketch_ ? *sketch_ : sketch_.emplace(sketchOf(pane())); }

Artwork Export::artwork() {
  Appearance appearance = scene_.appearance;
  if (scene_.blueprint.graph) {
    const Tally& tally = pane().tally();
    return {pane().maze(), tally[Tally::Start], tally[Tally::Goal], pane().path(),
            look == Look::Print ? std::nullopt : std::optional(appearance)};
  }
  if (look == Look::Print) return {sketch(), pane().path()};
  if (look == Look::Usual && appearance.style == Style::Corridor && !appearance.thickness) {
    // Corridors are what a scene has if nobody chose, and they take much ink.
    appearance.style = Style::Thin;
  }
  return {sketch(), pane().path(), appearance};
}

std::span<const Format> formats() {
  return {kFormats.begin(), std::ranges::find(kFormats, nullptr, &Format::write)};
}

std::span<const Format> allFormats() { return kFormats; }

const Format& formatFor(const std::string& id, Shape shape) {
  return formatAmong(formats(), id, shape);
}

const Format& anyFormatFor(const std::string& id, Shape shape) {
  return formatAmong(kFormats, id, shape);
}

Export::Look lookNamed(const std::string& name) {
  return static_cast<Export::Look>(readChoice(name, "look", "look", {"print", "styled"}));
}

}  // namespace clew
