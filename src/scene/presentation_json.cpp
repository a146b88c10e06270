#include "scene/presentation_json.hpp"

#include <algorithm>

#include "base/fields.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

/// Past this, over all panes, a tree is a solid block of lines.
constexpr std::uint64_t kLargestTree = 65'536;
constexpr std::uint64_t kLargestOrder = 1'048'576;

/// A list, or text with a separator between its entries.
Json entriesOf(const Json& value, char separator) {
  return value.is_array() ? value : Json(split(textOf(value), separator));
}

std::vector<Layers> readLayers(const Json& value, std::size_t panes) {
  const Json entries = entriesOf(value, ',');
  if (entries.size() > 1 && entries.size() != panes) {
    throw InputError("layers", "The field layers has " + std::to_string(entries.size()) +
                                   " entries. Give one for each pane, or one for all.");
  }
  std::vector<Layers> all(panes);
  for (std::size_t pane = 0; pane < panes && !entries.empty(); ++pane) {
    for (const Json& id : entriesOf(entries[pane % entries.size()], ':')) {
      if (!id.empty() && id != "none")
        all[pane].add(static_cast<Layer>(readChoice(id, "layers", "layer", idsOf(kLayers))));
    }
  }
  if (std::ranges::all_of(all, &Layers::empty)) all.clear();
  return all;
}

std::string readCaption(const Json& value) {
  std::string caption = readText(value, "caption");
  const auto beginsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
  if (std::cmp_greater(std::ranges::count_if(caption, beginsCharacter),
                       Presentation::kLongestCaption)) {
    throw InputError("caption", "The caption is over the limit of " +
                                    std::to_string(Presentation::kLongestCaption) + " characters.");
  }
  return caption;
}

bool isUsuallySolid(Shape shape) { return shape == Shape::Cube || shape == Shape::Sphere; }

}  // namespace

std::string obstacleToSolid(const Scene& scene) {
  if (scene.blueprint.graph) return "A graph has no walls to raise in 3D.";
  const std::uint64_t cells = scene.blueprint.solvedGrid().cellCount();
  return cells > Grid::kMostMeshCells ||
                 cells * scene.panes.size() > std::uint64_t{4} * Grid::kMostMeshCells
             ? "3D is for up to " + withCommas(Grid::kMostMeshCells) +
                   " cells, in up to four panes of that size."
             : "";
}

std::string obstacleToLens(LensKind lens, const Scene& scene) {
  const std::uint64_t cells = scene.blueprint.solvedGrid().cellCount();
  if (lens == LensKind::Tree && cells * scene.panes.size() > kLargestTree)
    return "A tree is drawn for up to " + withCommas(kLargestTree) + " cells.";
  if (lens == LensKind::Order && (scene.isDrawn() || scene.blueprint.asTiles))
    return "Only a maze that stays as a generator carved it has a carving order.";
  if (lens == LensKind::Order && cells * scene.panes.size() > kLargestOrder)
    return "The carving order is found for up to " + withCommas(kLargestOrder) + " cells.";
  if (lens == LensKind::Difference && !scene.hasSolver())
    return "To compare visits, the panes need solvers.";
  if (lens == LensKind::Difference &&
      (scene.panes.size() < 2 || scene.panes[0].generator != scene.panes[1].generator))
    return "To compare visits, the first two panes must solve the same maze.";
  return "";
}

Presentation presentationFromJson(const Json& json, const Scene& scene) {
  Presentation shown;
  if (const Json* layers = field(json, "layers"))
    shown.layers = readLayers(*layers, scene.panes.size());
  if (const Json* lens = field(json, "lens"))
    shown.lens = static_cast<LensKind>(readChoice(*lens, "lens", "lens", idsOf(kLenses)));
  // A change to the scene is not refused for the sake of its lens.
  if (!obstacleToLens(shown.lens, scene).empty()) shown.lens = LensKind::None;
  if (const Json* palette = field(json, "palette"))
    shown.palette = readChoice(*palette, "palette", "palette", idsOf(kFloodPalettes));
  if (const Json* source = field(json, "flood"))
    shown.source = placeFromText(textOf(*source), "flood", scene.blueprint.solvedGrid());
  if (const Json* caption = field(json, "caption")) shown.caption = readCaption(*caption);
  shown.isSolid = switchField(json, "solid", isUsuallySolid(scene.blueprint.shape)) &&
                  obstacleToSolid(scene).empty();
  return shown;
}

Json presentationToJson(const Scene& scene) {
  const Presentation& presentation = scene.presentation;
  Json json = Json::object();
  for (const Layers layers : presentation.layers) {
    Json ids = Json::array();
    for (std::size_t i = 0; i < kLayers.size(); ++i) {
      if (layers.has(static_cast<Layer>(i))) ids.push_back(kLayers[i].id);
    }
    json["layers"].push_back(std::move(ids));
  }
  if (presentation.lens != LensKind::None)
    json["lens"] = kLenses[static_cast<std::size_t>(presentation.lens)].id;
  if (presentation.palette != 0) json["palette"] = kFloodPalettes[presentation.palette].id;
  if (presentation.source)
    json["flood"] = placeText(scene.blueprint.solvedGrid(), *presentation.source);
  if (!presentation.caption.empty()) json["caption"] = presentation.caption;
  if (presentation.isSolid || isUsuallySolid(scene.blueprint.shape))
    json["solid"] = presentation.isSolid;
  return json;
}

}  // namespace clew
