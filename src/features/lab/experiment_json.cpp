#include <algorithm>
#include <functional>

#include "base/fields.hpp"
#include "base/input_error.hpp"
#include "features/lab/experiment.hpp"
#include "scene/endpoints.hpp"
#include "scene/pick_json.hpp"
#include "scene/scene_json.hpp"

namespace clew {
namespace {

constexpr std::size_t kMostEntries = 20;
constexpr std::size_t kMostValues = 8;
constexpr int kMostMazes = 100'000;
constexpr std::uint64_t kLargestMaze = 1'000'000;
/// Some minutes on one core.
constexpr std::uint64_t kMostCellRuns = 5'000'000'000;

std::vector<std::string> listIn(const Json& json, std::string_view name,
                                const std::string& fallback, std::size_t most) {
  const Json* value = field(json, name);
  const std::string text = value != nullptr ? textOf(*value) : fallback;
  std::vector<std::string> entries = text.empty() ? std::vector<std::string>() : split(text, ',');
  if (entries.size() > most) {
    throw InputError(name, "The field " + std::string(name) + " lists " +
                               std::to_string(entries.size()) + ", but the most is " +
                               std::to_string(most) + ".");
  }
  return entries;
}

template <typename Item>
void addOnce(std::vector<Item>& items, const Item& item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

void checkCost(const Experiment& experiment) {
  if (experiment.mazeCount() > kMostMazes) {
    throw InputError("seeds", "That is " + withCommas(experiment.mazeCount()) +
                                  " mazes, but the limit is " + withCommas(kMostMazes) +
                                  ". Use fewer seeds, sizes, loops or generators.");
  }
  std::uint64_t cellRuns = 0;
  for (const Size size : experiment.sizes) {
    const std::uint64_t cells = experiment.cellsAt(size);
    if (cells > kLargestMaze) {
      throw InputError("sizes", "A maze of " + withCommas(cells) +
                                    " cells is too large for the lab. The limit is " +
                                    withCommas(kLargestMaze) + ".");
    }
    cellRuns += cells * (experiment.mazeCount() / experiment.sizes.size()) *
                (1 + experiment.solvers.size());
  }
  if (cellRuns <= kMostCellRuns) return;
  throw InputError("seeds", "That is " + withCommas(cellRuns) +
                                " cells to carve or solve, but the limit is " +
                                withCommas(kMostCellRuns) + ". Use fewer seeds, or smaller sizes.");
}

void checkCode(Experiment& experiment) {
  bool isUsed = std::ranges::any_of(experiment.generators, &Pick::codeNumber);
  for (Pick& pick : experiment.generators) pick.revision = 0;
  for (Pick& pick : experiment.solvers) {
    pick.revision = 0;
    if (!pick.code) continue;
    isUsed = true;
    if (pick.code->language == Code::Trace)
      throw InputError("solve", "A trace is of one maze, so the Lab cannot run it on others.");
    for (const Size size : experiment.sizes)
      requireRoomForCode(pick.code, experiment.cellsAt(size), "sizes");
  }
  if (!isUsed) experiment.code.clear();
  if (isUsed && !packedCode(experiment.code))
    throw InputError("code", "This code is too large for the Lab's link.");
}

std::string sizeSpelling(Size size) {
  return std::to_string(size.width) +
         (size.width == size.height ? "" : "x" + std::to_string(size.height));
}

/// Each list of an experiment, as its link spells it.
struct Spellings {
  explicit Spellings(const Experiment& experiment) {
    for (const Size size : experiment.sizes)
      sizes.push_back(experiment.graph ? std::to_string(size.width) : sizeSpelling(size));
    for (const int percent : experiment.loops) loops.push_back(std::to_string(percent));
    for (const bool isRough : experiment.terrains) terrains.emplace_back(isRough ? "1" : "0");
    for (const Pick& pick : experiment.generators) generators.push_back(spelling(pick));
  }

  std::vector<std::string> sizes;
  std::vector<std::string> loops;
  std::vector<std::string> terrains;
  std::vector<std::string> generators;
};

/// A scene checks each value, so that the two agree on what is allowed.
void readLoopsAndTerrain(const Json& json, Experiment& experiment) {
  for (const std::string& percent : listIn(json, "loops", "0", kMostValues))
    addOnce(experiment.loops, sceneFromJson({{"loops", percent}}).blueprint.loops);
  for (const std::string& isRough : listIn(json, "terrain", "0", 2))
    addOnce<bool>(experiment.terrains, sceneFromJson({{"terrain", isRough}}).blueprint.terrain);
  if (experiment.loops.empty())
    throw InputError("loops", "An experiment needs at least one share of loops, such as 0.");
  if (experiment.terrains.empty())
    throw InputError("terrain", "The field terrain must be 0, 1 or 0,1.");
}

}  // namespace

Experiment experimentFromJson(const Json& json) {
  // A scene checks all that the two have in common.
  Json common = Json::object();
  for (const char* name : {"v", "shape", "wrap", "floors", "weave", "code"}) {
    if (const Json* value = field(json, name)) common[name] = *value;
  }
  if (const Json* drawing = field(json, "drawing");
      drawing != nullptr && textOf(json.value("shape", Json())).ends_with("graph"))
    common["drawing"] = *drawing;
  const Blueprint ground = sceneFromJson(common).blueprint;
  const Shape shape = ground.shape;
  const bool tiles = infoOf(shape).has(Capability::Tiles);
  const auto generators = listIn(
      json, "gen", tiles ? "tunneler,dungeon,cave" : "backtracker,prim-frontier,kruskal,wilson",
      kMostEntries);
  const auto sizes =
      listIn(json, "sizes", infoOf(shape).hasOneSize ? "6,12,24" : "10,20,40", kMostValues);
  if (generators.empty()) throw InputError("gen", "An experiment needs at least one generator.");
  if (sizes.empty())
    throw InputError("sizes", "An experiment needs at least one size, such as 50 or 60x40.");

  Experiment experiment;
  experiment.shape = shape;
  experiment.floors = ground.floors;
  experiment.weave = ground.weave;
  experiment.graph = ground.graph;
  experiment.code = codeIn(json);
  readLoopsAndTerrain(json, experiment);
  if (ground.graph && experiment.terrains != std::vector{false})
    throw InputError("terrain", "A graph has its own costs, so it takes no terrain.");
  for (const std::string& size : sizes) {
    const bool isSide = !infoOf(shape).hasOneSize && numberIn(size).has_value();
    common["size"] = isSide ? std::string(size).append("x").append(size) : size;
    for (const std::string& generator : generators) {
      common["gen"] = generator;
      try {
        const Scene scene = sceneFromJson(common);
        addOnce(experiment.sizes, scene.blueprint.size);
        if (scene.isDrawn())
          throw InputError("gen", "The Lab needs a generator, to make new mazes.");
        addOnce(experiment.generators, scene.panes.front().generator);
      } catch (const InputError& error) {
        throw InputError(error.field() == "size" ? "sizes" : error.field(), error.what());
      }
    }
  }
  for (const std::string& solver : listIn(json, "solve", "bfs,dfs,astar,greedy", kMostEntries)) {
    addOnce(experiment.solvers, pickFromJson(solver, solverRole(false, experiment.code), shape));
    common["solve"] = solver;
    if (ground.graph) sceneFromJson(common);
  }
  checkCode(experiment);
  const Json* seeds = field(json, "seeds");
  experiment.seeds =
      static_cast<std::size_t>(seeds != nullptr ? readNumber(*seeds, "seeds", 1, kMostMazes) : 200);
  checkCost(experiment);
  return experiment;
}

Selection selectionFromJson(const Json& json, const Experiment& experiment) {
  const Spellings lists(experiment);
  const auto chosen = [&](const std::string& name, const std::vector<std::string>& list) {
    const Json* value = field(json, name);
    return value != nullptr ? std::optional(readChoice(*value, name, "value of " + name, list))
                            : std::nullopt;
  };
  return {{chosen("show-size", lists.sizes).value_or(lists.sizes.size() - 1),
           chosen("show-loops", lists.loops).value_or(0),
           chosen("show-terrain", lists.terrains).value_or(0)},
          chosen("show-gen", lists.generators)};
}

Json experimentToJson(const Experiment& experiment, const Selection& selection) {
  const Spellings lists(experiment);
  const auto joined = [](const std::vector<std::string>& list) {
    return commaList(list, std::identity());
  };
  Json json{{"v", "1"},
            {"tab", "lab"},
            {"shape", infoOf(experiment.shape).id},
            {"sizes", joined(lists.sizes)},
            {"seeds", std::to_string(experiment.seeds)},
            {"loops", joined(lists.loops)},
            {"terrain", joined(lists.terrains)},
            {"gen", joined(lists.generators)},
            {"solve", commaList(experiment.solvers, spelling)}};
  const std::size_t fieldsOfVersion1 = json.size();
  if (experiment.floors > 1) json["floors"] = std::to_string(experiment.floors);
  if (experiment.weave > 0) json["weave"] = std::to_string(experiment.weave);
  if (experiment.graph && !experiment.graph->text.empty()) json["drawing"] = experiment.graph->text;
  if (!experiment.code.empty()) json["code"] = packedCode(experiment.code).value_or("");
  const auto [size, loops, terrain] = selection.condition;
  if (size + 1 != lists.sizes.size()) json["show-size"] = lists.sizes[size];
  if (loops > 0) json["show-loops"] = lists.loops[loops];
  if (terrain > 0) json["show-terrain"] = lists.terrains[terrain];
  if (selection.generator) json["show-gen"] = lists.generators[*selection.generator];

  int version =
      json.size() > fieldsOfVersion1 || experiment.conditionCount() > lists.sizes.size() ? 2 : 1;
  if (!infoOf(experiment.shape).has(Capability::Regular)) version = 2;
  for (const std::vector<Pick>* picks : {&experiment.generators, &experiment.solvers}) {
    for (const Pick& pick : *picks) version = std::max(version, pick.version());
  }
  json["v"] = std::to_string(version);
  return json;
}

Blueprint Experiment::blueprintOf(Condition condition) const {
  Blueprint blueprint;
  blueprint.shape = shape;
  blueprint.floors = floors;
  blueprint.weave = weave;
  blueprint.graph = graph;
  blueprint.size = sizes.at(condition.size);
  blueprint.loops = loops.at(condition.loops);
  blueprint.terrain = terrains.at(condition.terrain);
  return blueprint;
}

Scene Experiment::sceneOf(std::size_t maze) const {
  const std::size_t group = maze % groupCount();
  Scene scene;
  scene.blueprint = blueprintOf(conditionAt(group / generators.size()));
  scene.blueprint.seed = std::to_string(1 + maze / groupCount());
  scene.ends = cornersOf(scene.blueprint.grid());
  const Pick solver =
      solvers.empty() ? Pick::withDefaults(solverRole().registry.front()) : solvers.front();
  scene.panes.push_back({generators[group % generators.size()], solver});
  if (solver.code || scene.panes[0].generator.code) scene.code = code;
  return scene;
}

}  // namespace clew
