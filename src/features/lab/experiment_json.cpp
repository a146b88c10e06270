#include <algorithm>

#include "base/fields.hpp"
#include "base/input_error.hpp"
#include "features/lab/experiment.hpp"
#include "scene/endpoints.hpp"
#include "scene/pick_json.hpp"
#include "scene/scene_json.hpp"

namespace clew {
namespace {

constexpr std::size_t kMostEntries = 20;
constexpr std::size_t kMostSizes = 8;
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
                                  ". Use fewer seeds, sizes or generators.");
  }
  std::uint64_t cellRuns = 0;
  for (const Blueprint& blueprint : experiment.blueprints) {
    const std::uint64_t cells = Space::cellsIn(blueprint.shape, blueprint.size);
    if (cells > kLargestMaze) {
      throw InputError("sizes", "A maze of " + withCommas(cells) +
                                    " cells is too large for the lab. The limit is " +
                                    withCommas(kLargestMaze) + ".");
    }
    cellRuns +=
        cells * experiment.generators.size() * experiment.seeds * (1 + experiment.solvers.size());
  }
  if (cellRuns <= kMostCellRuns) return;
  throw InputError("seeds", "That is " + withCommas(cellRuns) +
                                " cells to carve or solve, but the limit is " +
                                withCommas(kMostCellRuns) + ". Use fewer seeds, or smaller sizes.");
}

}  // namespace

Experiment experimentFromJson(const Json& json) {
  // A scene checks all that the two have in common.
  Json common = Json::object();
  for (const char* name : {"v", "shape", "loops", "terrain"}) {
    if (const Json* value = field(json, name)) common[name] = *value;
  }
  const Shape shape = sceneFromJson(common).blueprint.shape;
  const bool tiles = infoOf(shape).has(Capability::Tiles);
  const auto generators = listIn(
      json, "gen", tiles ? "tunneler,dungeon,cave" : "backtracker,prim-frontier,kruskal,wilson",
      kMostEntries);
  const auto sizes = listIn(
      json, "sizes", infoOf(shape).has(Capability::Rings) ? "6,12,24" : "10,20,40", kMostSizes);
  if (generators.empty()) throw InputError("gen", "An experiment needs at least one generator.");
  if (sizes.empty())
    throw InputError("sizes", "An experiment needs at least one size, such as 50 or 60x40.");

  Experiment experiment;
  for (const std::string& size : sizes) {
    const bool isSide = !infoOf(shape).has(Capability::Rings) && numberIn(size).has_value();
    common["size"] = isSide ? std::string(size).append("x").append(size) : size;
    for (const std::string& generator : generators) {
      common["gen"] = generator;
      try {
        const Scene scene = sceneFromJson(common);
        addOnce(experiment.blueprints, scene.blueprint);
        addOnce(experiment.generators, scene.panes.front().generator);
      } catch (const InputError& error) {
        throw InputError(error.field() == "size" ? "sizes" : error.field(), error.what());
      }
    }
  }
  for (const std::string& solver : listIn(json, "solve", "bfs,dfs,astar,greedy", kMostEntries)) {
    addOnce(experiment.solvers, pickFromJson(solver, solverRole(), shape));
  }
  const Json* seeds = field(json, "seeds");
  experiment.seeds =
      static_cast<std::size_t>(seeds != nullptr ? readNumber(*seeds, "seeds", 1, kMostMazes) : 200);
  checkCost(experiment);
  return experiment;
}

Json experimentToJson(const Experiment& experiment) {
  const Blueprint& first = experiment.blueprints.front();
  const auto sizeOf = [](const Blueprint& blueprint) {
    const auto [width, height] = blueprint.size;
    return std::to_string(width) + (width == height ? "" : "x" + std::to_string(height));
  };
  int version = 1;
  for (const std::vector<Pick>* picks : {&experiment.generators, &experiment.solvers}) {
    for (const Pick& pick : *picks) version = std::max(version, pick.version());
  }
  return {{"v", std::to_string(version)},
          {"tab", "lab"},
          {"shape", infoOf(first.shape).id},
          {"sizes", commaList(experiment.blueprints, sizeOf)},
          {"seeds", std::to_string(experiment.seeds)},
          {"loops", std::to_string(first.loops)},
          {"terrain", first.terrain ? "1" : "0"},
          {"gen", commaList(experiment.generators, spelling)},
          {"solve", commaList(experiment.solvers, spelling)}};
}

Scene Experiment::sceneOf(std::size_t maze) const {
  const std::size_t group = maze % groupCount();
  Scene scene;
  scene.blueprint = blueprints[group / generators.size()];
  scene.blueprint.seed = std::to_string(1 + maze / groupCount());
  scene.ends = cornersOf(scene.blueprint.shape, scene.blueprint.size);
  const Pick solver =
      solvers.empty() ? Pick::withDefaults(solverRole().registry.front()) : solvers.front();
  scene.panes.push_back({generators[group % generators.size()], solver});
  return scene;
}

}  // namespace clew
