#include "features/play/body.hpp"

#include "features/play/pose.hpp"
#include "maze/spread.hpp"

namespace clew {
namespace {

/// Meeting a wall within about 25 degrees of head on is a hit.
constexpr double kLeastSlide = 0.18;

Point clearOf(Segment line, double distance, Point at) {
  const Point nearest = line.nearestTo(at);
  const double gap = lengthOf(at - nearest);
  return gap < distance && gap > 0 ? nearest + (at - nearest) * (distance / gap) : at;
}

Point clearOfWalls(const Maze& maze, Cell cell, Point at) {
  const bool tiles = maze.space().has(Capability::Tiles);
  for (const Port port : maze.space().outlineOf(cell)) {
    const Segment side = segmentOf(maze.space(), cell, port);
    if (!maze.passages(cell).has(port))
      at = clearOf(side, kBodyRadius + (tiles ? 0 : kHalfWall), at);
    if (!tiles) at = clearOf({side.from, side.from}, kBodyRadius + kPostRadius, at);
  }
  return at;
}

}  // namespace

std::string obstacleToWalking(Shape shape) {
  if (!infoOf(shape).has(Capability::Regular))
    return "First person needs a flat grid of squares, hexagons or triangles.";
  return infoOf(shape).has(Capability::Rings)
             ? "First person needs straight walls, and those of rings are curved."
             : "";
}

Stride walk(const Maze& maze, Cell cell, Point at, Point by) {
  const Space& space = maze.space();
  Point to = at + by;
  // Leaving one wall may lead into another, as in a corner.
  for (int round = 0; round < 3; ++round) {
    to = clearOfWalls(maze, cell, to);
    for (const Port port : waysOut(maze, cell))
      to = clearOfWalls(maze, space.neighbour(cell, port), to);
  }
  const bool blocked = dotOf(to - at, by) < kLeastSlide * dotOf(by, by);
  const Point centre = centreOf(space, cell);
  for (const Port port : space.outlineOf(cell)) {
    const bool isPast = dotOf(to - centre, segmentOf(space, cell, port).middle() - centre) > 0.25;
    if (isPast)
      return waysOut(maze, cell).has(port) ? Stride{to, space.neighbour(cell, port), blocked}
                                           : Stride{at, cell, true};
  }
  return {to, cell, blocked};
}

}  // namespace clew
