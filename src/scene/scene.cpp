#include "scene/scene.hpp"

#include <algorithm>

#include "algorithms/generate/registry.hpp"
#include "algorithms/solve/registry.hpp"
#include "base/input_error.hpp"

namespace clew {

bool Scene::hasOneMaze() const {
  return std::ranges::all_of(
      panes, [&](const Pairing& pane) { return pane.generator == panes[0].generator; });
}

bool Scene::isDrawn() const { return hasOneMaze() && panes[0].generator.algorithm == &asDrawn(); }

bool Scene::hasSolver() const {
  return std::ranges::any_of(
      panes, [](const Pairing& pane) { return pane.solver.algorithm != &noSolver(); });
}

Scene Scene::bare() const {
  Scene scene = *this;
  requireNoCode(panes[0].generator);
  scene.panes.resize(1);
  scene.code.clear();
  scene.ends.moreGoals.clear();
  scene.presentation = {};
  scene.finishesTogether = scene.isSheet = scene.appearance.isBare = false;
  if (!scene.hasSolver() || scene.panes[0].solver.code)
    scene.panes[0].solver =
        Pick::withDefaults(*std::ranges::find(solvers(), kDefaultSolver, &Algorithm::id));
  return scene;
}

void requireNoCode(const Pick& pick) {
  if (!pick.code) return;
  throw InputError("code", "This scene needs the code " + inQuotes(pick.code->name) +
                               ". Only the page runs users' code, in Watch and the Lab.");
}

}  // namespace clew
