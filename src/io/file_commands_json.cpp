#include <sstream>

#include "base/input_error.hpp"
#include "io/file_commands.hpp"
#include "io/read/moving_ai.hpp"
#include "io/read/picture.hpp"
#include "io/read/read.hpp"
#include "io/write/export.hpp"
#include "io/write/png.hpp"
#include "io/write/raster.hpp"
#include "io/write/tiled.hpp"
#include "runtime/report.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

constexpr std::uint32_t kLargestPreviewed = 1024 * 1024;
/// Past this, walls on paper are closer than a pen is wide.
constexpr std::uint32_t kLargestPrinted = 250 * 250;

/// Null also for a field of a form that was left blank.
const Json* filledField(const Json& request, const char* name) {
  const Json* value = field(request, name);
  return value != nullptr && value->is_string() && textOf(*value).empty() ? nullptr : value;
}

Corrections correctionsOf(const Json& request) {
  const auto text = [&](const char* name) {
    const Json* value = filledField(request, name);
    return value == nullptr ? std::nullopt : std::optional(textOf(*value));
  };
  const std::optional<std::string> as = text("as");
  return {text("wall"), as ? std::optional(*as == "lines") : std::nullopt, text("start"),
          text("goal")};
}

std::vector<SheetCell> sheetOf(const Json& cells) {
  std::vector<SheetCell> sheet;
  for (const Json& cell : cells) {
    sheet.push_back(
        {cell.at(0), cell.at(1), textOf(cell.at(2)),
         cell.at(3).is_null() ? std::nullopt : std::optional(readColour(cell[3], "fill"))});
  }
  return sheet;
}

Json readingJson(const Reading& reading) {
  return {{"scene", reading.scene},     {"understood", reading.understood},
          {"notices", reading.notices}, {"wasTraced", reading.wasTraced},
          {"wall", reading.wall},       {"wallChoices", reading.wallChoices}};
}

Json artworkJson(const Artwork& artwork) {
  Json json{{"box",
             {artwork.box.origin.x, artwork.box.origin.y, artwork.box.size.x, artwork.box.size.y}}};
  for (const Artwork::Layer& layer : artwork.layers) {
    json["layers"].push_back({{"id", layer.id},
                              {"colour", "#" + colourText(layer.colour)},
                              {"width", layer.width},
                              {"squareEnds", layer.squareEnds},
                              {"data", artwork.pathData(layer)}});
  }
  return json;
}

Export exportOf(const Json& request) {
  Scene scene = sceneFromJson(request.at("scene"));
  const int pane = readNumber(request.value("pane", Json(0)), "pane", 0,
                              static_cast<int>(scene.panes.size()) - 1);
  Export what(std::move(scene), static_cast<std::size_t>(pane));
  what.withSolution = request.value("solution", false);
  if (const Json* width = filledField(request, "width"))
    what.width = readNumber(*width, "width", 16, 8000);
  what.tileset = request.value("tileset", what.tileset);
  return what;
}

Json scenariosJson(const Json& request, std::string_view data) {
  const Scene scene = sceneFromJson(request.at("scene"));
  if (!scene.blueprint.drawing || scene.blueprint.shape != Shape::Tile)
    refuseFile("Scenarios need their Moving AI map. Give both files together.");
  Json list = Json::array();
  for (const Scenario& scenario : readScenarios(linesOf(data), *scene.blueprint.drawing.get())) {
    list.push_back({{"start", placeText(scenario.start)},
                    {"goal", placeText(scenario.goal)},
                    {"length", scenario.length}});
  }
  return list;
}

}  // namespace

Json FileCommands::command(const Json& request, std::string_view data) {
  const std::string name = request.at("do");
  output_.clear();
  if (name == "readFile") return readingJson(readFile(data, correctionsOf(request)));
  if (name == "readSheet")
    return readingJson(readSheet(sheetOf(request.at("cells")), correctionsOf(request)));
  if (name == "readPixels") {
    const Pixels pixels{{request.at("width"), request.at("height")},
                        {reinterpret_cast<const std::uint8_t*>(data.data()), data.size()}};
    return readingJson(readPicture(pixels, correctionsOf(request)));
  }
  if (name == "readScenarios") return scenariosJson(request, data);
  if (name == "worksheetMaze") return nextWorksheetMaze();
  if (name != "beginWorksheet") return write(request);

  Scene scene = exportOf(request).scene();
  scene.panes = {scene.panes[request.value("pane", std::size_t{0})]};
  if (Grid::cellsIn(scene.blueprint.solvedShape(), scene.blueprint.solvedSize()) >
      kLargestPrinted) {
    throw InputError("format", "A worksheet takes mazes of up to " + withCommas(kLargestPrinted) +
                                   " cells (250 x 250). For a larger one, use SVG.");
  }
  const std::vector<std::string> ids(kDifficulties.begin(), kDifficulties.end());
  seeds_.emplace(std::move(scene), static_cast<Difficulty>(readChoice(
                                       request.at("difficulty"), "difficulty", "difficulty", ids)));
  return nullptr;
}

Json FileCommands::write(const Json& request) {
  std::ostringstream out;
  Json result = Json::object();
  if (request.at("do") == "tileset") {
    writeTileset(out);
  } else if (Export what = exportOf(request); request.at("do") == "preview") {
    if (what.pane().solvedGrid().cellCount() <= kLargestPreviewed)
      formatFor("png", Shape::Square).write(out, what);
    result = {{"length", lengthJson(what.pane())}};
  } else {
    formatFor(request.at("format"), what.scene().blueprint.solvedShape()).write(out, what);
  }
  output_ = std::move(out).str();
  return result;
}

Json FileCommands::nextWorksheetMaze() {
  if (!seeds_) throw InputError("", "No worksheet has been begun.");
  Export what(seeds_->next(), 0);
  what.withSolution = true;
  return {{"seed", what.scene().blueprint.seed},
          {"link", fitsInLink(what.scene()) ? Json(sceneToLink(what.scene())) : Json()},
          {"length", lengthJson(what.pane())},
          {"artwork", artworkJson(what.artwork())}};
}

}  // namespace clew
