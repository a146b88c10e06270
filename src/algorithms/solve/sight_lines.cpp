#include "algorithms/solve/sight_lines.hpp"

#include <cmath>
#include <cstdlib>

#include "space/compass.hpp"

namespace clew {
namespace {

std::array<int, 2> offsetOf(const Space& space, Cell from, Cell to) {
  const Place a = space.placeOf(from);
  const Place b = space.placeOf(to);
  return {static_cast<int>(b.x - a.x), static_cast<int>(b.y - a.y)};
}

/// Goes from tile to tile along a line, for as long as there are passages. Where it meets a corner,
/// it goes round by the tile to the side, which it only touches.
template <typename Enter>
bool followLine(const Maze& maze, Cell from, Cell to, Enter enter) {
  const Space& space = maze.space();
  const auto [dx, dy] = offsetOf(space, from, to);
  const Port across = dx > 0 ? kEast : kWest;
  const Port down = dy > 0 ? kSouth : kNorth;
  // Positive while the line's next crossing is of a column's side, and 0 at a corner.
  int lead = std::abs(dx) - std::abs(dy);
  for (Cell tile = from; tile != to;) {
    const bool isCorner = lead == 0;
    if (isCorner &&
        !(maze.passages(tile).has(down) && maze.passages(space.neighbour(tile, down)).has(across)))
      return false;
    const Port port = lead >= 0 ? across : down;
    if (!maze.passages(tile).has(port)) return false;
    lead += port == across ? -2 * std::abs(dy) : 2 * std::abs(dx);
    tile = space.neighbour(tile, port);
    enter(tile, isCorner);
  }
  return true;
}

}  // namespace

bool isInSight(const Maze& maze, Cell from, Cell to) {
  return followLine(maze, from, to, [](Cell /*tile*/, bool /*isTouched*/) {});
}

std::vector<Cell> tilesAlong(const Maze& maze, std::span<const Cell> corners) {
  std::vector<Cell> tiles{corners.front()};
  for (std::size_t i = 1; i < corners.size(); ++i)
    followLine(maze, corners[i - 1], corners[i],
               [&](Cell tile, bool /*isTouched*/) { tiles.push_back(tile); });
  return tiles;
}

double lengthAlong(const Maze& maze, const Costs& costs, std::span<const Cell> corners) {
  double length = 0;
  for (std::size_t i = 1; i < corners.size(); ++i) {
    double cost = 0;
    double entered = 0;
    followLine(maze, corners[i - 1], corners[i], [&](Cell tile, bool isTouched) {
      cost += isTouched ? 0 : costs.terrainAt(tile);
      entered += isTouched ? 0 : 1;
    });
    const auto [dx, dy] = offsetOf(maze.space(), corners[i - 1], corners[i]);
    length += std::sqrt(1.0 * dx * dx + 1.0 * dy * dy) * (cost / entered);
  }
  return length;
}

}  // namespace clew
