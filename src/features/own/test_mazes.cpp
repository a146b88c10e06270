#include "features/own/test_mazes.hpp"

#include <optional>
#include <string>

#include "runtime/sketches.hpp"
#include "scene/scene_json.hpp"
#include "space/compass.hpp"

namespace clew {
namespace {

enum KindOfTest : std::uint8_t { Perfect, Looped, Rough, Diagonal, Sealed, Arrived };

constexpr U32 kLeastTestSide = 3;
constexpr U32 kMostTestSide = 12;

Sketch carvedSketch(Size size, const std::string& seed, int loops) {
  const std::string sides = std::to_string(size.width) + "x" + std::to_string(size.height);
  Pane pane(PanePlan::of(
      sceneFromJson({{"size", sides}, {"seed", seed}, {"gen", "wilson"}, {"loops", loops}}), 0));
  pane.runTo({Carving, kEnd});
  return sketchOf(pane);
}

Sketch fieldOfRocks(Size size, Random& random) {
  Drawing drawing(Shape::Tile, size);
  for (Cell cell = 0; cell < drawing.space().cellCount(); ++cell) {
    if (random.below(6) == 0) drawing.setTile(cell, Drawing::Tile::Rock);
  }
  return {std::move(drawing), 0, 0};
}

/// Walls up the line to the right of a column, with the start on one side and the goal on the
/// other.
void seal(Sketch& sketch, Random& random) {
  const Space space = sketch.drawing.space();
  const auto [width, height] = space.size();
  const U32 column = random.below(width - 1);
  for (U32 y = 0; y < height; ++y) sketch.drawing.setWall(space.cellAt({column, y}), kEast, true);
  sketch.start = space.cellAt({0, random.below(height)});
  sketch.goal = space.cellAt({width - 1, random.below(height)});
}

/// Without one row or column. Nothing, if the start or the goal is in it.
std::optional<Sketch> without(const Sketch& sketch, bool isRow, U32 line) {
  const Space& space = sketch.drawing.space();
  const auto along = [isRow](Place place) { return isRow ? place.y : place.x; };
  if (along(space.placeOf(sketch.start)) == line || along(space.placeOf(sketch.goal)) == line)
    return std::nullopt;
  const Size size{space.size().width - (isRow ? 0 : 1), space.size().height - (isRow ? 1 : 0)};
  Drawing less(space.shape(), size);
  const auto moved = [&](Cell cell) {
    Place place = space.placeOf(cell);
    if (along(place) > line) --(isRow ? place.y : place.x);
    return less.space().cellAt(place);
  };
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    if (along(space.placeOf(cell)) == line) continue;
    less.setTerrain(moved(cell), sketch.drawing.terrain(cell));
    if (less.isTiled()) less.setTile(moved(cell), sketch.drawing.tile(cell));
    for (const Port port : {kEast, kSouth}) {
      if (!less.isTiled() && less.space().ports(moved(cell)).has(port))
        less.setWall(moved(cell), port, sketch.drawing.hasWall(cell, port));
    }
  }
  const Cell start = moved(sketch.start);
  const Cell goal = moved(sketch.goal);
  return Sketch{std::move(less), start, goal};
}

}  // namespace

Scene TestMaze::scene() const {
  Scene scene = sceneOf(sketch);
  scene.blueprint.diagonals = hasDiagonals;
  return scene;
}

TestMaze testMaze(std::size_t kind, std::size_t index) {
  const std::string seed = std::string(kTestKinds[kind].name) + std::to_string(index);
  Random random(seed, Stream::Endpoints);
  const auto side = static_cast<U32>(kLeastTestSide + (kMostTestSide + 1 - kLeastTestSide) * index /
                                                          kTestKinds[kind].count);
  const Size size{side + random.below(2), side};
  const int loops = kind == Perfect ? 0 : 100 - 50 * static_cast<int>(index % 2);
  Sketch sketch = kind == Diagonal ? fieldOfRocks(size, random) : carvedSketch(size, seed, loops);
  Drawing& drawing = sketch.drawing;
  const Cell cells = drawing.space().cellCount();

  sketch.start = random.below(cells);
  sketch.goal =
      kind == Arrived ? sketch.start : (sketch.start + 1 + random.below(cells - 1)) % cells;
  if (kind == Sealed) seal(sketch, random);
  for (Cell cell = 0; cell < cells; ++cell) {
    if (drawing.isTiled() && (cell == sketch.start || cell == sketch.goal))
      drawing.setTile(cell, Drawing::Tile::Floor);
    if (kTestKinds[kind].isWeighted && drawing.isFloor(cell) && random.coin())
      drawing.setTerrain(cell, 1 + random.below(Costs::kDearestTerrain));
    // Open ground has many ways round, between which a poor estimate chooses wrongly.
    const bool isOpened = kind != Perfect && kind != Sealed && !drawing.isTiled() && index % 2 == 0;
    for (const Port port : isOpened ? drawing.space().ports(cell) : PortSet()) {
      if (random.below(6) == 0) drawing.setWall(cell, port, false);
    }
  }
  return {std::move(sketch), kind == Diagonal};
}

std::vector<TestMaze> simplerThan(const TestMaze& maze) {
  const Sketch& sketch = maze.sketch;
  const Space& space = sketch.drawing.space();
  std::vector<TestMaze> simpler;
  for (const bool isRow : {true, false}) {
    for (U32 line = 0; line < (isRow ? space.size().height : space.size().width); ++line) {
      if (std::optional<Sketch> less = without(sketch, isRow, line))
        simpler.push_back({std::move(*less), maze.hasDiagonals});
    }
  }
  for (Cell Sketch::* end : {&Sketch::start, &Sketch::goal}) {
    for (const Port port : sketch.drawing.passages(sketch.*end)) {
      Sketch moved = sketch;
      moved.*end = space.neighbour(sketch.*end, port);
      if (space.distance(moved.start, moved.goal) < space.distance(sketch.start, sketch.goal))
        simpler.push_back({std::move(moved), maze.hasDiagonals});
    }
  }
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    if (sketch.drawing.terrain(cell) > 1)
      simpler.emplace_back(maze).sketch.drawing.setTerrain(cell, 1);
  }
  return simpler;
}

}  // namespace clew
