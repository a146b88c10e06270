#include "scene/scene.hpp"

#include <algorithm>
#include <utility>

#include "algorithms/generate/registry.hpp"
#include "algorithms/solve/registry.hpp"
#include "base/input_error.hpp"
#include "base/random.hpp"

namespace clew {

Grid Blueprint::grid() const {
  if (graph) return Grid::of(graph);
  const bool isSeeded = shape == Shape::Voronoi || shape == Shape::Weave;
  return {shape, size, floors, weave, isSeeded ? Random(seed, Stream::Space).next() : 0};
}

bool Scene::hasOneMaze() const {
  return std::ranges::all_of(
      panes, [&](const Pairing& pane) { return pane.generator == panes[0].generator; });
}

bool Scene::isDrawn() const { return hasOneMaze() && panes[0].generator.algorithm == &asDrawn(); }

bool Scene::hasSolver() const {
  return std::ranges::any_of(
      panes, [](const Pairing& pane) { return pane.solver.algorithm != &noSolver(); });
}

bool Scene::takesChanges() const {
  const auto replans = [](const Pairing& pane) { return pane.solver.algorithm->replans; };
  return code.empty() && (!changes.empty() || std::ranges::any_of(panes, replans));
}

Scene Scene::withChangesMade() const {
  Scene scene = *this;
  for (const TimedEdits& change : std::exchange(scene.changes, {}))
    scene.edits = combined(scene.edits, change.edits);
  return scene;
}

Scene Scene::bare() const {
  Scene scene = withChangesMade();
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
