#include "maze/tiles.hpp"

namespace clew {

void copyAsTiles(const Maze& square, Cell cell, Maze& tiles) {
  if (!square.isOpen(cell)) return;
  const Cell tile = tiles.grid().cellAt(placeAsTile(square.grid().placeOf(cell)));
  tiles.dig(tile);
  for (const Dir dir : square.passages(cell) & DirSet{Dir::E, Dir::S}) {
    tiles.dig(tiles.grid().neighbour(tile, dir));
  }
}

void addDiagonals(Maze& maze, Cell tile) {
  CellState state = maze.at(tile);
  for (const Dir dir : kDiagonal) {
    const bool bothSidesOpen =
        state.passages().has(turned(dir, -1)) && state.passages().has(turned(dir, 1));
    // The far tile must lead back towards this one, which water does not.
    if (bothSidesOpen && maze.passages(maze.grid().neighbour(tile, dir)).has(turned(dir, 3)))
      state = state.withPassage(dir);
  }
  if (state != maze.at(tile)) maze.set(tile, state);
}

}  // namespace clew
