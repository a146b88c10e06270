#include <algorithm>
#include <vector>

#include "algorithms/generate/registry.hpp"
#include "algorithms/solve/registry.hpp"
#include "scene/appearance_json.hpp"
#include "scene/pick_json.hpp"
#include "scene/regrid.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

Pick withOptionsFor(Pick pick, Shape shape) {
  for (std::size_t i = 0; i < pick.values.size(); ++i) {
    const Option& option = pick.algorithm->options[i];
    const auto chosen = static_cast<std::size_t>(pick.values[i]);
    if (!option.choices.empty() && !infoOf(shape).meets(option.choices[chosen].needs))
      pick.values[i] = option.fallback;
  }
  return pick;
}

/// The size that was chosen, or where that is counted in other things, one with about as many
/// cells. Null for a shape's usual size, which gives way to the new shape's.
Json sizeLike(const Blueprint& blueprint, Shape shape) {
  if (blueprint.graph || infoOf(shape).has(Capability::Graph)) return nullptr;
  if (blueprint.size ==
      (blueprint.problem != nullptr ? Problem::kDefaultSize : infoOf(blueprint.shape).defaultSize))
    return nullptr;
  const std::uint64_t cells = blueprint.grid().cellCount();
  // The usual number of floors must fit too.
  if (!infoOf(shape).has(Capability::Regular) && cells > Grid::kMostMeshCells / 6) return nullptr;
  Size size = blueprint.size;
  if (infoOf(shape).hasOneSize || infoOf(blueprint.shape).hasOneSize) {
    U32 side = 1;
    while (Grid{shape, {side + 1, side + 1}}.cellCount() <= cells) ++side;
    size = {side, side};
  }
  // Every generator of tiles can work in this much.
  const Size least = infoOf(shape).has(Capability::Tiles) ? Size{5, 5} : infoOf(shape).smallest;
  return sizeText(shape, {std::max(size.width, least.width), std::max(size.height, least.height)});
}

/// Panes that differed go on differing, while there are algorithms enough.
Json picksFor(const Scene& scene, Pick Pairing::* part, const Role& role, Shape shape) {
  std::vector<const Algorithm*> spares;
  for (const Algorithm& algorithm : role.registry) {
    const auto usesIt = [&](const Pairing& pane) { return (pane.*part).algorithm == &algorithm; };
    if (algorithm.worksOn(shape) && std::ranges::none_of(scene.panes, usesIt))
      spares.push_back(&algorithm);
  }
  spares.push_back(&*std::ranges::find_if(
      role.registry, [&](const Algorithm& algorithm) { return algorithm.worksOn(shape); }));

  std::vector<const Algorithm*> replaced;
  Json picks = Json::array();
  for (const Pairing& pane : scene.panes) {
    const Pick& pick = pane.*part;
    const bool isListed = pick.algorithm != &asDrawn() || &role.registry.back() == &asDrawn();
    if (isListed && pick.algorithm->worksOn(shape)) {
      picks.push_back(pickToJson(withOptionsFor(pick, shape)));
      continue;
    }
    const auto turn =
        static_cast<std::size_t>(std::ranges::find(replaced, pick.algorithm) - replaced.begin());
    if (turn == replaced.size()) replaced.push_back(pick.algorithm);
    picks.push_back(pickToJson(Pick::withDefaults(*spares[std::min(turn, spares.size() - 1)])));
  }
  return picks;
}

}  // namespace

Json regridJson(const Scene& scene, Shape shape, bool asTiles) {
  const Blueprint& blueprint = scene.blueprint;
  const Shape solved = asTiles ? Shape::Tile : shape;
  const Role generator = generatorRole((blueprint.drawing && blueprint.problem == nullptr) ||
                                       (blueprint.graph && shape == blueprint.shape));
  Json changes{{"shape", infoOf(shape).id},
               {"tiles", asTiles},
               {"diagonal", blueprint.diagonals && infoOf(solved).has(Capability::Tiles)},
               {"gen", picksFor(scene, &Pairing::generator, generator, shape)},
               {"solve", picksFor(scene, &Pairing::solver, solverRole(), solved)}};
  if (scene.isSheet) {
    changes["gen"] = Json::array();
    changes["solve"] = noSolver().id;
    for (const Algorithm& algorithm : generators()) {
      if (algorithm.worksOn(shape) && !(algorithm.needsWholeGrid && blueprint.drawing.hasOutline()))
        changes["gen"].push_back(pickToJson(Pick::withDefaults(algorithm)));
    }
  }
  if (shape != blueprint.shape) {
    changes["size"] = sizeLike(blueprint, shape);
    if (scene.appearance.style == usualStyleOf(blueprint)) changes["style"] = nullptr;
    // The shape's id implies these.
    for (const char* name : {"wrap", "floors", "weave", "solid"}) changes[name] = nullptr;
    if (blueprint.graph) changes["drawing"] = nullptr;
    // A map is there to be searched as it is.
    if (infoOf(shape).has(Capability::Graph)) {
      changes.update({{"terrain", nullptr}, {"loops", nullptr}});
      if (scene.hasOneMaze() && scene.hasSolver())
        changes["gen"] = std::vector(scene.panes.size(), asDrawn().id);
    }
    if (infoOf(shape).field == "floors" && blueprint.floors > 1)
      changes["floors"] = blueprint.floors;
    if (scene.presentation.isSolid && !infoOf(blueprint.shape).hasOneSize) changes["solid"] = true;
  }
  if (blueprint.problem != nullptr) changes.update({{"problem", nullptr}, {"style", nullptr}});
  if (scene.ends.rule == EndsRule::ByHand) {
    for (const char* name : {"ends", "start", "goal"}) changes[name] = nullptr;
  }
  return changes;
}

}  // namespace clew
