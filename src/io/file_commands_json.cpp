#include <sstream>
#include <stdexcept>

#include "base/input_error.hpp"
#include "io/file_commands.hpp"
#include "io/read/encoding.hpp"
#include "io/read/moving_ai.hpp"
#include "io/read/picture.hpp"
#include "io/read/picture_file.hpp"
#include "io/read/read.hpp"
#include "io/read/visits.hpp"
#include "io/write/artwork_json.hpp"
#include "io/write/export.hpp"
#include "io/write/losses.hpp"
#include "io/write/png.hpp"
#include "io/write/raster.hpp"
#include "io/write/tiled.hpp"
#include "runtime/report.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "space/geometry.hpp"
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
  return {text("wall"),
          as ? std::optional(*as == "lines") : std::nullopt,
          text("start"),
          text("goal"),
          request.value("legend", Corrections::Roles()),
          text("layer"),
          request.value("edges", Edges{}),
          text("encoding"),
          text("directed") ? std::optional(text("directed") == "1") : std::nullopt,
          request.value("places", std::vector<std::array<double, 2>>())};
}

/// With its edges, if the page is to lay it out.
Json graphFactsJson(const Graph& graph) {
  constexpr std::size_t kMostLaidOut = 5000;
  Json json{{"nodes", graph.nodes.size()}, {"isStreets", graph.kind == Graph::Streets}};
  if (graph.kind != Graph::LaidOut || graph.nodes.size() > kMostLaidOut) return json;
  for (const Graph::Edge& edge : graph.edges) json["edges"].push_back({edge.from, edge.to});
  return json;
}

Json readingJson(const Reading& reading) {
  Json legend = Json::array();
  for (const auto& [symbol, count, role] : reading.legend) {
    legend.push_back({{"symbol", symbol.name}, {"count", count}, {"role", role.text()}});
    if (symbol.colour) legend.back()["colour"] = "#" + colourText(*symbol.colour);
  }
  Json json{{"scene", reading.scene},
            {"understood", reading.understood},
            {"notices", reading.notices},
            {"wasTraced", reading.wasTraced},
            {"legend", legend},
            {"layers", reading.layers},
            {"layer", reading.layer},
            {"isPicture", reading.isPicture},
            {"isEncodingGuessed", reading.isEncodingGuessed}};
  if (reading.graph) json["graph"] = graphFactsJson(*reading.graph);
  if (reading.problem)
    json["problem"] = {{"field", reading.problem->field()}, {"message", reading.problem->what()}};
  return json;
}

/// A list of places may also be read as a very narrow maze, or as one with a problem.
Json mazeOrTraceJson(std::string_view bytes, const Corrections& corrections) {
  const auto asTrace = [&]() -> Json {
    if (isPictureFile(bytes) || bytes.size() > kLargestFile) return nullptr;
    const std::string text = decodeText(bytes, corrections.encoding).utf8;
    return isTrace(text) ? Json{{"trace", text}} : Json();
  };
  Json maze;
  try {
    const Reading reading = readFile(bytes, corrections);
    maze = readingJson(reading);
    const bool isNarrow = reading.wasTraced && !reading.graph &&
                          sceneFromJson(reading.scene).blueprint.size.width <= 3;
    if (reading.graph || (!reading.problem && !isNarrow)) return maze;
  } catch (const InputError& error) {
    if (error.field() == "graph") throw;
    if (bytes.find('\0') != std::string_view::npos && !bytes.starts_with("\xff\xfe")) throw;
    if (Json trace = asTrace(); !trace.is_null()) return trace;
    throw;
  }
  const Json trace = asTrace();
  return trace.is_null() ? maze : trace;
}

Export exportOf(const Json& request) {
  Scene scene = sceneFromJson(request.at("scene"));
  const int pane = readNumber(request.value("pane", Json(0)), "pane", 0,
                              static_cast<int>(scene.panes.size()) - 1);
  Export what(std::move(scene), static_cast<std::size_t>(pane));
  what.withSolution = request.value("solution", false);
  if (const Json* width = filledField(request, "width"))
    what.width = readNumber(*width, "width", 16, 8000);
  if (const Json* look = filledField(request, "look")) what.look = lookNamed(textOf(*look));
  what.tileset = request.value("tileset", what.tileset);
  return what;
}

Scene printedScene(const Json& request) {
  Scene scene = exportOf(request).scene();
  scene.panes = {scene.panes[request.value("pane", std::size_t{0})]};
  scene = scene.bare();
  if (scene.blueprint.solvedGrid().cellCount() > kLargestPrinted) {
    throw InputError("format", "A PDF takes mazes of up to " + withCommas(kLargestPrinted) +
                                   " cells (250 x 250). For a larger one, use SVG.");
  }
  return scene;
}

Json scenariosJson(const Scene& scene, std::string_view data) {
  if (!scene.blueprint.drawing || !infoOf(scene.blueprint.shape).has(Capability::Tiles))
    refuseFile("Scenarios need their Moving AI map. Give both files together.");
  Json list = Json::array();
  for (const Scenario& scenario :
       readScenarios(linesOf(decodeText(data).utf8), *scene.blueprint.drawing.get())) {
    list.push_back({{"start", placeText(scenario.start)},
                    {"goal", placeText(scenario.goal)},
                    {"length", scenario.length}});
  }
  return list;
}

std::string written(const Format& format, Export& what) {
  std::ostringstream out;
  format.write(out, what);
  return std::move(out).str();
}

void addReading(CommandGroup& group) {
  using Given = const Named<"Corrections">&;
  using Read = Named<"Reading">;
  group.add("readFile", {"bytes", "corrections"}, [](BytesIn file, Given corrections) {
    return Named<"Types.Reading | Types.FoundTrace">{
        mazeOrTraceJson(file.data, correctionsOf(corrections.json))};
  });
  group.add("readWorkbook", {"sheets", "corrections"},
            [](const Named<"Sheet[]">& sheets, Given corrections) {
              return Read{readingJson(
                  readWorkbook(sheetsFromJson(sheets.json), correctionsOf(corrections.json)))};
            });
  group.add("readPixels", {"width", "height", "bytes", "corrections"},
            [](U32 width, U32 height, BytesIn rgba, Given corrections) {
              const Pixels pixels{{width, height}, rgba.span()};
              return Read{readingJson(readPicture(pixels, correctionsOf(corrections.json)))};
            });
  group.add("readScenarios", {"scene", "bytes"}, [](const Named<"Scene">& scene, BytesIn file) {
    return Named<"Scenario[]">{scenariosJson(sceneFromJson(scene.json), file.data)};
  });
}

void addWriting(CommandGroup& group) {
  using Subject = const Named<"Export">&;
  group.add("write", {"format", CommandGroup::kRest}, [](const std::string& id, Subject subject) {
    Export what = exportOf(subject.json);
    return BytesOut<>{written(formatFor(id, what.scene().blueprint.solvedShape()), what)};
  });
  group.add("preview", {"format", CommandGroup::kRest},
            [](const std::optional<std::string>& id, Subject subject) {
              Export what = exportOf(subject.json);
              const bool fits = what.pane().solvedSpace().cellCount() <=
                                kLargestPreviewed / (what.scene().blueprint.graph ? 10 : 1);
              Json facts{{"length", lengthJson(what.pane())}, {"losses", Json::array()}};
              try {
                if (id)
                  facts["losses"] =
                      lossesOf(anyFormatFor(*id, what.scene().blueprint.solvedShape()), what);
              } catch (const InputError& error) {
                facts["losses"] = {error.what()};
              }
              what.width.reset();
              return BytesOut<"Preview">{fits ? written(formatFor("png", Shape::Square), what) : "",
                                         facts};
            });
  // The point is a share of the way across and down a preview.
  group.add("placeInPreview", {"x", "y", CommandGroup::kRest},
            [](double x, double y, Subject subject) {
              const Blueprint blueprint = sceneFromJson(subject.json.at("scene")).blueprint;
              const Space space(blueprint.solvedGrid());
              const Box box = Artwork::boxOf(space);
              return placeText(space, cellNear(space, (box.origin + Point{x, y} * box.size) *
                                                          (1 / Artwork::scaleOf(space))));
            });
  group.add("tileset", [] {
    std::ostringstream out;
    writeTileset(out);
    return BytesOut<>{std::move(out).str()};
  });
}

}  // namespace

void FileCommands::addCommands(CommandGroup& group) {
  addReading(group);
  addWriting(group);
  group.add("findSeed", {CommandGroup::kRest}, [](const Named<"SeedSearch">& request) {
    SeedRun run(sceneFromJson(request.json.at("scene")), Difficulty::fromJson(request.json),
                request.json.value("first", 1));
    return run.next().blueprint.seed;
  });
  // This carves nothing, so a book can be checked before any work is done.
  group.add("measure", {"scene"}, [](const Named<"Export['scene']">& given) {
    const Scene scene = printedScene({{"scene", given.json}});
    const Space space = Space::unprepared(scene.blueprint.solvedGrid());
    const Point size = extentOf(space) * Artwork::scaleOf(space);
    return Named<"Measure">{{{"size", {size.x, size.y}}, {"isSeeded", dependsOnSeed(scene)}}};
  });
  group.add("beginWorksheet", {CommandGroup::kRest},
            [this](const Named<"Worksheet">& request) { beginWorksheet(request.json); });
  group.add("worksheetMaze", [this] { return Named<"WorksheetMaze">{nextWorksheetMaze()}; });
}

void FileCommands::beginWorksheet(const Json& request) {
  Scene scene = printedScene(request);
  Difficulty difficulty = Difficulty::fromJson(request);
  if (difficulty.isAny())
    difficulty = Difficulty::named(request.value("difficulty", Json("any")), scene);
  seeds_.emplace(std::move(scene), difficulty, request.value("first", 1));
}

Json FileCommands::nextWorksheetMaze() {
  if (!seeds_) throw std::logic_error("No worksheet has been begun.");
  Export what(seeds_->next(), 0);
  what.withSolution = true;
  what.look = Export::Look::Print;
  return {{"seed", what.scene().blueprint.seed},
          {"link", fitsInLink(what.scene()) ? Json(sceneToLink(what.scene())) : Json()},
          {"number", seeds_->number()},
          {"length", lengthJson(what.pane())},
          {"effort", ratingOf(what.pane()).value_or(Rating{}).effort},
          {"artwork", artworkJson(what.artwork())}};
}

}  // namespace clew
