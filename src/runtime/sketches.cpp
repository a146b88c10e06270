#include "runtime/sketches.hpp"

#include <utility>

#include "algorithms/generate/registry.hpp"
#include "maze/outline.hpp"
#include "scene/pick_json.hpp"
#include "scene/scene_json.hpp"
#include "scene/shape_json.hpp"

namespace clew {
namespace {

/// What a pane's maze does not hold: the outline, water, coins and enemies.
Drawing groundOf(const Pane& pane) {
  const Blueprint& blueprint = pane.plan().blueprint;
  const Drawing* drawn = blueprint.drawing.get();
  if (drawn != nullptr && !blueprint.asTiles) return *drawn;
  Drawing ground(pane.solvedSpace());
  if (drawn == nullptr) return ground;

  const Space& tiles = ground.space();
  for (Cell tile = 0; tile < tiles.cellCount(); ++tile)
    ground.setOutside(tile, isOutsideAsTiles(*drawn, tiles.placeOf(tile)));
  const auto tileOf = [&](Cell cell) {
    return tiles.cellAt(placeAsTile(drawn->space().placeOf(cell)));
  };
  for (const Cell cell : drawn->coins) ground.coins.push_back(tileOf(cell));
  for (const Cell cell : drawn->enemies) ground.enemies.push_back(tileOf(cell));
  return ground;
}

}  // namespace

Sketch sketchOf(const Pane& pane) {
  if (pane.space().has(Capability::Graph)) requireDrawable(pane.space().shape(), "shape");
  const Maze& maze = pane.maze();
  Drawing drawing = groundOf(pane);
  for (Cell cell = 0; cell < maze.space().cellCount(); ++cell) {
    if (drawing.isOutside(cell)) continue;
    drawing.setTerrain(cell, pane.costs().terrainAt(cell));
    if (!drawing.isTiled()) {
      for (const Port port : drawing.portsInside(cell))
        drawing.setWall(cell, port, !maze.passages(cell).has(port));
    } else if (maze.isOpen(cell) != drawing.isFloor(cell)) {
      drawing.setTile(cell, maze.isOpen(cell) ? Drawing::Tile::Floor : Drawing::Tile::Rock);
    }
  }
  return {std::move(drawing), pane.tally()[Tally::Start], pane.tally()[Tally::Goal]};
}

Scene sceneOf(Sketch sketch) {
  const Space space = sketch.drawing.space();
  requireDrawable(space.shape(), "shape");
  Scene scene;
  scene.blueprint.shape = space.shape();
  scene.blueprint.size = space.size();
  scene.blueprint.drawing = SharedDrawing(std::move(sketch.drawing));
  scene.ends = {EndsRule::ByHand, space.placeOf(sketch.start), space.placeOf(sketch.goal)};
  scene.panes = {
      {Pick::withDefaults(asDrawn()), pickFromJson(kDefaultSolver, solverRole(), space.shape())}};
  return scene;
}

}  // namespace clew
