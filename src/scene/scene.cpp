#include "scene/scene.hpp"

#include <algorithm>

#include "algorithms/generate/registry.hpp"

namespace clew {

bool Scene::hasOneMaze() const {
  return std::ranges::all_of(
      panes, [&](const Pairing& pane) { return pane.generator == panes[0].generator; });
}

bool Scene::isDrawn() const { return hasOneMaze() && panes[0].generator.algorithm == &asDrawn(); }

Scene Scene::bare() const {
  Scene scene = *this;
  scene.panes.resize(1);
  scene.ends.moreGoals.clear();
  scene.presentation = {};
  return scene;
}

}  // namespace clew
