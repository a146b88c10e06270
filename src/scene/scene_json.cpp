#include "scene/scene_json.hpp"

#include <algorithm>
#include <ranges>

#include "algorithms/generate/registry.hpp"
#include "base/fields.hpp"
#include "base/input_error.hpp"
#include "scene/appearance_json.hpp"
#include "scene/edits_text.hpp"
#include "scene/endpoints.hpp"
#include "scene/pick_json.hpp"
#include "scene/presentation_json.hpp"
#include "scene/shape_json.hpp"
#include "space/irregular.hpp"
#include "space/place_text.hpp"
#include "space/space.hpp"
#include "step/track.hpp"

namespace clew {
namespace {

/// A problem is drawn afresh at each change to its scene.
constexpr std::uint64_t kLargestProblem = std::uint64_t{1024} * 1024;

void checkVersion(const Json& value) {
  const std::int64_t version = numberIn(textOf(value)).value_or(0);
  if (version >= 1 && version <= kSceneVersion) return;
  const std::string known = "This version reads v=1 to v=" + std::to_string(kSceneVersion) + ".";
  if (version < 1) throw InputError("v", "There is no v=" + quoted(value) + ". " + known);
  throw InputError("v", "This scene is from a newer version of Clew (v=" + std::to_string(version) +
                            "). " + known);
}

Size readSize(const Json& value, Shape shape) {
  const std::vector<std::uint32_t> numbers = sidesIn(textOf(value));
  const ShapeInfo& info = infoOf(shape);
  if (numbers.size() != (info.hasOneSize ? 1U : 2U) || numbers.front() == 0 ||
      numbers.back() == 0) {
    throw InputError(
        "size",
        std::string("The size must be ") +
            (info.hasOneSize ? "a whole number of " + std::string(info.unit) +
                                   " from 1 up, such as " + sizeText(shape, info.defaultSize)
                             : "columns x rows, whole numbers from 1 up, such as 32x22") +
            ", not " + quoted(value) + ".");
  }
  return {numbers.front(), numbers.back()};
}

std::string drawingTextOf(const Json& value) {
  std::string text = textOf(value);
  if (text.starts_with(kLeftOutOfLink)) {
    throw InputError("drawing",
                     "This link's drawing is too large to travel in it. Ask for the scene file, "
                     "which Share offers, and open that.");
  }
  return text;
}

void readDrawing(const Json& value, const Json& json, Blueprint& blueprint) {
  blueprint.drawing = SharedDrawing::fromText(drawingTextOf(value));
  const Space& space = blueprint.drawing->space();
  const auto require = [&](const std::string& name, bool agrees, std::string_view its) {
    if (agrees || field(json, name) == nullptr) return;
    throw InputError(name,
                     "The " + name + " must be the drawing's, which is " + std::string(its) + ".");
  };
  require("shape", blueprint.shape == space.shape(), infoOf(space.shape()).id);
  blueprint.shape = space.shape();
  const Json* size = field(json, "size");
  require("size", size != nullptr && readSize(*size, space.shape()) == space.size(),
          sizeText(space.shape(), space.size()));
  blueprint.size = space.size();
}

void readProblem(const Json& value, const Json& json, Blueprint& blueprint) {
  blueprint.problem = &problems()[readChoice(value, "problem", "problem", idsOf(problems()))];
  if (field(json, "drawing") != nullptr)
    throw InputError("problem", "A scene has a problem or a drawing, but not both.");
  if (field(json, "shape") != nullptr && !infoOf(blueprint.shape).has(Capability::Tiles))
    throw InputError("problem", "The ready-made problems need the shape tile.");
  blueprint.shape = Shape::Tile;
  const Json* given = field(json, "size");
  const Size size = given != nullptr ? readSize(*given, blueprint.shape) : Problem::kDefaultSize;
  if (size.width < Problem::kSmallest.width || size.height < Problem::kSmallest.height ||
      Grid{blueprint.shape, size}.cellCount() > kLargestProblem) {
    throw InputError("size", "A ready-made problem must be at least " +
                                 sizeText(blueprint.shape, Problem::kSmallest) +
                                 ", and have at most " + withCommas(kLargestProblem) + " tiles.");
  }
  blueprint.size = size;
  blueprint.drawing = SharedDrawing(blueprint.problem->drawn(size, blueprint.seed));
}

/// Its own size and directions count, whatever the other fields say.
void readGraph(const Json& json, Blueprint& blueprint) {
  const Json* drawing = field(json, "drawing");
  blueprint.graph =
      irregularShapes().graphFromText(drawing != nullptr ? drawingTextOf(*drawing) : "");
  blueprint.shape = blueprint.grid().shape;
  blueprint.size = blueprint.grid().size;
}

Blueprint readBlueprint(const Json& json) {
  Blueprint blueprint;
  readShape(json, blueprint);
  const bool isGraph = infoOf(blueprint.shape).has(Capability::Graph);
  if (field(json, "problem") != nullptr || (field(json, "drawing") != nullptr && !isGraph))
    requireDrawable(blueprint.shape, "shape");
  if (const Json* seed = field(json, "seed")) blueprint.seed = readSeed(*seed);
  if (isGraph) {
    readGraph(json, blueprint);
  } else if (const Json* problem = field(json, "problem")) {
    readProblem(*problem, json, blueprint);
  } else if (const Json* drawing = field(json, "drawing")) {
    readDrawing(*drawing, json, blueprint);
  } else {
    const Json* size = field(json, "size");
    blueprint.size =
        size != nullptr ? readSize(*size, blueprint.shape) : infoOf(blueprint.shape).defaultSize;
  }

  if (const Json* loops = field(json, "loops"))
    blueprint.loops = readNumber(*loops, "loops", 0, 100);
  blueprint.asTiles = switchField(json, "tiles", false);
  blueprint.terrain = switchField(json, "terrain", false);
  blueprint.diagonals = switchField(json, "diagonal", false);
  if (blueprint.terrain && isGraph)
    throw InputError("terrain", "A graph has its own costs, so it takes no terrain.");
  if (blueprint.asTiles && !infoOf(blueprint.shape).meets(kWalledSquares)) {
    throw InputError("tiles", "The field tiles works only on the shape square.");
  }
  if (blueprint.diagonals && !infoOf(blueprint.solvedShape()).has(Capability::Tiles)) {
    throw InputError("diagonal",
                     "Diagonal moves need the shape tile, or a square maze with tiles=1.");
  }
  return blueprint;
}

std::vector<Pick> readPicks(const Json& json, const Role& role, Shape shape, const Json& fallback) {
  const Json* value = field(json, role.field);
  Json entries = value != nullptr ? *value : fallback;
  if (entries.is_string()) entries = split(textOf(entries), ',');
  if (!entries.is_array()) entries = Json::array({entries});
  const std::size_t most = switchField(json, "sheet", false) ? kMaxSheetPanes : kMaxPanes;
  if (entries.empty() || entries.size() > most) {
    throw InputError(role.field, "The field " + std::string(role.field) + " lists " +
                                     std::to_string(entries.size()) + " " + std::string(role.noun) +
                                     "s, but a scene has 1 to " + std::to_string(most) + " panes.");
  }
  std::vector<Pick> picks;
  for (const Json& entry : entries) picks.push_back(pickFromJson(entry, role, shape));
  return picks;
}

std::vector<Pairing> readPanes(const Json& json, const Blueprint& blueprint, const CodeList& code) {
  const Shape shape = blueprint.shape;
  const auto registry = generatorRole().registry;
  const auto first = std::ranges::find_if(registry, [&](auto& one) { return one.worksOn(shape); });

  const bool hasDrawing = blueprint.drawing || blueprint.graph;
  const std::vector<Pick> carvers = readPicks(json, generatorRole(hasDrawing, code), shape,
                                              hasDrawing ? asDrawn().id : first->id);
  const std::vector<Pick> seekers =
      readPicks(json, solverRole(true, code), blueprint.solvedShape(), kDefaultSolver);
  if (carvers.size() != seekers.size() && carvers.size() > 1 && seekers.size() > 1) {
    throw InputError("solve", "The field gen has " + std::to_string(carvers.size()) +
                                  " entries and solve has " + std::to_string(seekers.size()) +
                                  ". Give each the same number, or give one of them just one.");
  }
  std::vector<Pairing> panes;
  for (std::size_t i = 0; i < std::max(carvers.size(), seekers.size()); ++i) {
    panes.push_back({carvers[i % carvers.size()], seekers[i % seekers.size()]});
  }
  return panes;
}

void requireRoomInMesh(const Grid& grid, std::size_t panes) {
  constexpr std::uint64_t kMostOverPanes = std::uint64_t{4} * Grid::kMostMeshCells;
  if (grid.cellCount() <= std::min<std::uint64_t>(Grid::kMostMeshCells, kMostOverPanes / panes) &&
      std::max(grid.size.width, grid.size.height) <= Grid::kLongestMeshSide)
    return;
  throw InputError("size", "This size is too large. On this shape the limit is " +
                               withCommas(Grid::kMostMeshCells) + " cells, " +
                               withCommas(Grid::kLongestMeshSide) + " to a side, and " +
                               withCommas(kMostOverPanes) + " over all panes.");
}

void checkSize(const Scene& scene) {
  const Shape shape = scene.blueprint.shape;
  const Size size = scene.blueprint.size;
  const auto requireAtLeast = [&](Size least, const std::string& forWhat) {
    if (size.width >= least.width && size.height >= least.height) return;
    throw InputError("size", "The size must be at least " + sizeText(shape, least) + " for " +
                                 forWhat + ", not " + sizeText(shape, size) + ".");
  };
  for (const Pairing& pane : scene.panes) {
    for (const Pick* pick : {&pane.generator, &pane.solver})
      requireRoomForCode(pick->code, scene.blueprint.solvedGrid().cellCount(), "size");
    const Algorithm& generator = *pane.generator.algorithm;
    if (&generator == &asDrawn()) continue;
    requireAtLeast(infoOf(shape).smallest, "the shape " + std::string(infoOf(shape).id));
    requireAtLeast(generator.smallest, "the generator " + std::string(generator.id));
  }

  const std::size_t panes = scene.panes.size();
  if (!infoOf(shape).has(Capability::Regular) && !scene.blueprint.graph)
    requireRoomInMesh(scene.blueprint.grid(), panes);
  if (scene.blueprint.solvedGrid().cellCount() * panes <= kMaxCells) return;
  std::string message =
      "This size is too large. The limit is " + withCommas(kMaxCells) + " cells (4096 x 4096)";
  if (panes > 1) {
    message += " over all panes, which is " + withCommas(kMaxCells / panes) + " for each of " +
               std::to_string(panes);
  }
  if (scene.blueprint.asTiles) message += ", and counts the tiles that the cells become";
  throw InputError("size", message + ".");
}

void checkOutline(const SharedDrawing& drawing, const Algorithm& generator) {
  if (!drawing.hasOutline() || &generator == &asDrawn()) return;
  if (generator.needsWholeGrid) {
    throw InputError("gen", "The generator " + std::string(generator.id) +
                                " needs the whole grid, so it cannot carve inside an outline.");
  }
  if (drawing.pieces() > 1) {
    throw InputError("gen", "The outline is in " + withCommas(drawing.pieces()) +
                                " separate pieces. Bridge them in the Draw tab.");
  }
  const auto hasNeighbour = [&](Cell cell) { return !drawing->portsInside(cell).empty(); };
  if (drawing.pieces() == 0 ||
      std::ranges::none_of(std::views::iota(Cell{0}, drawing->space().cellCount()), hasNeighbour)) {
    throw InputError("gen", "The outline leaves no room to carve in.");
  }
}

void checkGraph(const Graph& graph, const Pairing& pane) {
  if (graph.pieces > 1 && pane.generator.algorithm != &asDrawn())
    throw InputError("gen", "This graph is in " + withCommas(graph.pieces) +
                                " separate pieces, so no tree spans it.");
  if (graph.hasFreeEdge && pane.solver.algorithm->replans)
    throw InputError("solve",
                     std::string(pane.solver.algorithm->name) +
                         " needs every edge to cost something, and one of this graph's costs 0.");
}

std::vector<Place> readGoals(const Json& value, const Grid& grid) {
  const Json entries = value.is_array() ? value : Json(split(textOf(value), ':'));
  if (entries.size() >= kMaxGoals)
    throw InputError("goals", "A scene has at most " + std::to_string(kMaxGoals) + " goals.");
  std::vector<Place> places;
  for (const Json& entry : entries) places.push_back(placeFromText(textOf(entry), "goals", grid));
  return places;
}

Ends readEnds(const Json& json, const Scene& scene) {
  const Grid grid = scene.blueprint.solvedGrid();
  Ends ends = cornersOf(grid);
  if (scene.blueprint.problem != nullptr) {
    const auto [start, goal] = scene.blueprint.problem->endsIn(grid.size);
    ends = {EndsRule::Corners, start, goal};
  }
  ends.rule = defaultEndsRule(scene);
  if (const Json* goals = field(json, "goals")) ends.moreGoals = readGoals(*goals, grid);
  if (const Json* rule = field(json, "ends")) {
    ends.rule = static_cast<EndsRule>(readChoice(*rule, "ends", "ends rule", idsOf(kEndsRules)));
  }
  for (const auto& [name, place] : {std::pair{"start", &ends.start}, {"goal", &ends.goal}}) {
    if (const Json* value = field(json, name)) {
      *place = placeFromText(textOf(*value), name, grid);
      ends.rule = EndsRule::ByHand;
    }
  }
  return ends;
}

}  // namespace

Scene sceneFromJson(const Json& json) {
  if (!json.is_object()) {
    throw InputError("", R"(A scene must be a JSON object, such as {"size": "32x22"}, not )" +
                             quoted(json) + ".");
  }
  if (const Json* version = field(json, "v")) checkVersion(*version);
  Scene scene;
  scene.blueprint = readBlueprint(json);
  scene.code = codeIn(json);
  scene.panes = readPanes(json, scene.blueprint, scene.code);
  if (std::ranges::none_of(scene.panes,
                           [](auto& pane) { return pane.generator.code || pane.solver.code; }))
    scene.code.clear();
  if (scene.blueprint.problem != nullptr && !scene.isDrawn())
    throw InputError("gen",
                     "A ready-made problem takes the place of a generator, so drop one of them.");
  checkSize(scene);
  for (const Pairing& pane : scene.panes) {
    checkOutline(scene.blueprint.drawing, *pane.generator.algorithm);
    if (scene.blueprint.graph) checkGraph(*scene.blueprint.graph, pane);
  }
  scene.ends = readEnds(json, scene);
  if (const Json* edits = field(json, "edits"))
    scene.edits = editsFromText(textOf(*edits), scene.blueprint.solvedGrid());
  if (const Json* changes = field(json, "changes"))
    scene.changes = changesFromText(textOf(*changes), scene.blueprint.solvedGrid());
  // A user's code is run on one maze, from its beginning to its end.
  if (!scene.code.empty() || !scene.hasSolver()) scene = scene.withChangesMade();
  if (const Json* conventions = field(json, "conventions"))
    scene.conventions = &allConventions()[readChoice(*conventions, "conventions", "conventions",
                                                     idsOf(allConventions()))];
  scene.appearance = appearanceFromJson(json, usualStyleOf(scene.blueprint));
  scene.finishesTogether = switchField(json, "together", false);
  scene.isSheet = switchField(json, "sheet", false);
  scene.presentation = presentationFromJson(json, scene);
  scene.appearance.isBare = !scene.hasSolver() && scene.presentation.lens == LensKind::None;
  if (!infoOf(scene.blueprint.shape).has(Capability::Regular)) irregularShapes();
  return scene;
}

Json sceneToJson(const Scene& scene) {
  const Blueprint& blueprint = scene.blueprint;
  Json json{{"v", 1},
            {"shape", infoOf(infoOf(blueprint.shape).base).id},
            {"size", sizeText(blueprint.shape, blueprint.size)},
            {"seed", blueprint.seed},
            {"loops", blueprint.loops}};
  for (const Pairing& pane : scene.panes) json["gen"].push_back(pickToJson(pane.generator));
  for (const Pairing& pane : scene.panes) json["solve"].push_back(pickToJson(pane.solver));
  json["ends"] = kEndsRules[static_cast<std::size_t>(scene.ends.rule)].id;
  if (scene.ends.rule == EndsRule::ByHand) {
    json["start"] = placeText(blueprint.solvedGrid(), scene.ends.start);
    json["goal"] = placeText(blueprint.solvedGrid(), scene.ends.goal);
  }
  json["tiles"] = blueprint.asTiles;
  json["terrain"] = blueprint.terrain;
  json["diagonal"] = blueprint.diagonals;
  json.update(appearanceToJson(scene.appearance));
  if (blueprint.drawing && blueprint.problem == nullptr) json["drawing"] = blueprint.drawing.text();

  if (blueprint.graph && !blueprint.graph->text.empty()) json["drawing"] = blueprint.graph->text;
  const std::size_t fieldsOfVersion1 = json.size();
  json.update(variationToJson(blueprint));
  if (blueprint.problem != nullptr) json["problem"] = blueprint.problem->id;
  for (const Place goal : scene.ends.moreGoals)
    json["goals"].push_back(placeText(blueprint.solvedGrid(), goal));
  if (scene.conventions != nullptr) json["conventions"] = scene.conventions->id;
  if (scene.finishesTogether) json["together"] = true;
  if (scene.isSheet) json["sheet"] = true;
  json.update(presentationToJson(scene));
  if (!scene.edits.empty()) json["edits"] = editsToText(scene.edits);
  if (!scene.changes.empty()) json["changes"] = changesToText(scene.changes);
  if (!scene.code.empty()) json["code"] = codeToJson(scene.code);
  int version =
      json.size() > fieldsOfVersion1 || !infoOf(blueprint.shape).has(Capability::Regular) ? 2 : 1;
  for (const Pairing& pane : scene.panes)
    version = std::max({version, pane.generator.version(), pane.solver.version()});
  json["v"] = version;
  return json;
}

std::optional<Step> stepFromJson(const Json& json) {
  const Json* value = field(json, "step");
  if (value == nullptr) return std::nullopt;
  if (*value == "end") return kEnd;
  if (const std::optional<Step> step = numberIn(textOf(*value))) return step;
  throw InputError("step", R"(The step must be a whole number from 0 up, or "end", not )" +
                               quoted(*value) + ".");
}

}  // namespace clew
