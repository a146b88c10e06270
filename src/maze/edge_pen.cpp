#include "maze/edge_pen.hpp"

#include <algorithm>

#include "space/geometry.hpp"

namespace clew {
namespace {

bool cross(Segment one, Segment other) {
  const auto straddles = [](Segment line, Segment ends) {
    return crossOf(line.to - line.from, ends.from - line.from) *
               crossOf(line.to - line.from, ends.to - line.from) <
           0;
  };
  return straddles(one, other) && straddles(other, one);
}

}  // namespace

Edits editsToEdges(const Maze& maze, Segment stroke, bool closes) {
  const Space& space = maze.space();
  std::vector<Side> touched;
  std::optional<Side> nearest;
  // A click need not be exact. On a town's streets, a pixel is wider than a node.
  double reach = stroke.from == stroke.to ? std::max(0.6, lengthOf(extentOf(space)) / 100) : 0;
  for (const Graph::Edge& edge : space.graph()->edges) {
    const Segment line{centreOf(space, edge.from), centreOf(space, edge.to)};
    const auto side = [&] { return Side{edge.from, space.towards(edge.from, edge.to)}; };
    if (cross(line, stroke)) touched.push_back(side());
    if (reach == 0) continue;
    const double distance = lengthOf(line.nearestTo(stroke.to) - stroke.to);
    if (distance >= reach) continue;
    reach = distance;
    nearest = side();
  }
  if (nearest) touched.push_back(*nearest);
  Edits edits;
  for (const Side side : touched) {
    if (maze.passages(side.cell).has(side.port) != closes) continue;
    Edit edit{side.cell};
    (closes ? edit.built : edit.cleared) = static_cast<std::uint8_t>(1U << Space::rankOf(side));
    edits = combined(edits, {edit});
  }
  return edits;
}

}  // namespace clew
