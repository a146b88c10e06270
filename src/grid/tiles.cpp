#include "clew/grid/tiles.hpp"

namespace clew {

void copyAsTiles(const Maze& square, Cell cell, Maze& tiles) {
  const auto [x, y] = square.grid().placeOf(cell);
  const Cell tile = tiles.grid().cellAt({2 * x + 1, 2 * y + 1});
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
    if (bothSidesOpen && maze.isOpen(maze.grid().neighbour(tile, dir)))
      state = state.withPassage(dir);
  }
  if (state != maze.at(tile)) maze.set(tile, state);
}

}  // namespace clew
