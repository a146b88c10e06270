#include "scene/endpoints.hpp"

#include <algorithm>

namespace clew {
namespace {

/// Two sweeps are exact on a maze without loops. On others, a few more may find a longer path.
constexpr int kMostSweeps = 5;

}  // namespace

Cell floorNear(const Maze& maze, Cell cell) {
  const Space& space = maze.space();
  if (maze.isOpen(cell)) return cell;
  Cell nearest = kNoCell;
  if (space.has(Capability::Lattice)) {
    nearest = nearestTile(space, cell, [&](Cell other) { return maze.isOpen(other); });
  } else {
    for (Cell other = 0; other < space.cellCount(); ++other) {
      if (maze.isOpen(other) &&
          (nearest == kNoCell || space.distance(cell, other) < space.distance(cell, nearest)))
        nearest = other;
    }
  }
  return nearest == kNoCell ? cell : nearest;
}

Ends cornersOf(const Grid& grid) {
  const auto [width, height] = grid.size;
  const auto between = [](Place start, Place goal) { return Ends{EndsRule::Corners, start, goal}; };
  if (grid.graph) return between({grid.graph->start, 0}, {grid.graph->goal, 0});
  // Where seams bring the corners together, these are as far apart as can be.
  switch (grid.shape) {
    case Shape::Polar: return between({0, height - 1}, {0, 0});
    case Shape::Sphere: return between({0, 0}, {0, height});
    case Shape::Cube:
      return between({width / 2, 2 * height + height / 2}, {width / 2, 4 * height + height / 2});
    case Shape::Cylinder:
    case Shape::Mobius: return between({0, 0}, {width / 2, height - 1});
    case Shape::Torus:
    case Shape::Klein: return between({0, 0}, {width / 2, height / 2});
    default: return between({0, 0}, {width - 1, grid.rowCount() - 1});
  }
}

EndsRule defaultEndsRule(const Scene& scene) {
  return scene.panes.front().generator.algorithm->hasHome ? EndsRule::Farthest : EndsRule::Corners;
}

EndFinder::EndFinder(const Maze& maze, const Costs& costs, const Ends& ends, Cell home,
                     Random random)
    : maze_(&maze),
      costs_(&costs),
      rule_(ends.rule),
      start_(floorNear(maze, maze.space().cellAt(ends.start))),
      goal_(floorNear(maze, maze.space().cellAt(ends.goal))) {
  if (rule_ == EndsRule::Farthest) {
    start_ = home != kNoCell ? home : floorNear(maze, random.below(maze.space().cellCount()));
  }
  if (rule_ == EndsRule::Farthest || rule_ == EndsRule::Longest)
    flood_.emplace(maze, costs, start_);
}

bool EndFinder::searchSome() {
  if (!flood_) return true;
  if (!flood_->spreadSome()) return false;
  if (sweeps_ > 0 && flood_->distance() <= longest_) return true;
  if (sweeps_ > 0) start_ = goal_;
  goal_ = flood_->farthest();
  longest_ = flood_->distance();
  if (rule_ == EndsRule::Farthest || ++sweeps_ == kMostSweeps) return true;
  flood_.emplace(*maze_, *costs_, goal_);
  return false;
}

}  // namespace clew
