#include "maze/tiles.hpp"

#include "space/compass.hpp"

namespace clew {

void copyAsTiles(const Maze& square, Cell cell, Maze& tiles) {
  if (!square.isOpen(cell)) return;
  const Cell tile = tiles.space().cellAt(placeAsTile(square.space().placeOf(cell)));
  tiles.dig(tile);
  for (const Port port : square.passages(cell) & PortSet{kEast, kSouth}) {
    tiles.dig(tiles.space().neighbour(tile, port));
  }
}

void addDiagonals(Maze& maze, Cell tile) {
  CellState state = maze.at(tile);
  for (const Port port : kDiagonal) {
    const bool bothSidesOpen =
        state.passages().has(turned(port, -1)) && state.passages().has(turned(port, 1));
    // The far tile must lead back towards this one, which water does not.
    if (bothSidesOpen && maze.passages(maze.space().neighbour(tile, port)).has(turned(port, 3)))
      state = state.withPassage(port);
  }
  if (state != maze.at(tile)) maze.set(tile, state);
}

}  // namespace clew
