#include "maze/texture.hpp"

#include <algorithm>
#include <vector>

#include "maze/survey.hpp"

namespace clew {
namespace {

/// Spreads from a cell through all that `isSeen` does not have. Gives the farthest, and how far.
std::pair<Cell, U32> sweep(const Maze& maze, Cell root, std::vector<bool>& isSeen) {
  std::vector<std::pair<Cell, U32>> queue{{root, 0}};
  isSeen[root] = true;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [cell, moves] = queue[next];
    for (const Port port : waysAt(maze, cell)) {
      const Cell other = maze.space().neighbour(cell, port);
      if (!isSeen[other]) queue.emplace_back(other, moves + 1);
      isSeen[other] = true;
    }
  }
  return queue.back();
}

}  // namespace

MazeTexture textureOf(const Maze& maze) {
  const Space& space = maze.space();
  MazeTexture texture;
  std::vector<bool> inFirstSweep(space.cellCount());
  std::vector<bool> inSecondSweep(space.cellCount());
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    if (!maze.isOpen(cell)) continue;
    const PortSet ways = waysAt(maze, cell);
    ++texture.cells;
    if (ways.size() == 1) ++texture.deadEnds;
    if (ways.size() > 2) ++texture.junctions;
    if (ways.size() == 2 && isStraight(space, cell, ways)) ++texture.straights;
    if (ways.size() != 2) texture.corridors += ways.size();
    for (const Port port : ways) {
      if (space.neighbour(cell, port) > cell) ++texture.passages[axisOf(space, cell, port)];
    }
    if (inFirstSweep[cell]) continue;
    const Cell end = sweep(maze, cell, inFirstSweep).first;
    texture.longest = std::max(texture.longest, sweep(maze, end, inSecondSweep).second);
  }
  // Each was counted from both its ends.
  texture.corridors /= 2;
  return texture;
}

}  // namespace clew
