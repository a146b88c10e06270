// Helpers for the `tile` shape.
#pragma once

#include <algorithm>
#include <cstdint>

#include "maze/maze.hpp"

namespace clew {

/// The size of a square maze once its walls and corners are tiles too.
constexpr Size sizeAsTiles(Size cells) { return {2 * cells.width + 1, 2 * cells.height + 1}; }
constexpr Place placeAsTile(Place cell) { return {2 * cell.x + 1, 2 * cell.y + 1}; }
/// The inverse. A tile between cells counts as the one before it.
constexpr Place placeAsCell(Place tile) {
  return {(std::max(tile.x, 1U) - 1) / 2, (std::max(tile.y, 1U) - 1) / 2};
}

/// Digs one cell of a square maze, and its passages east and south, into its copy in tiles.
void copyAsTiles(const Maze& square, Cell cell, Maze& tiles);

/// Gives a tile a diagonal passage wherever that cuts no corner.
void addDiagonals(Maze& maze, Cell tile);

/// The nearest tile that passes a test, by moves, or kNoCell. Of equals it takes the first.
template <typename Test>
Cell nearestTile(const Space& space, Cell from, Test test) {
  const auto [width, height] = space.size();
  const auto [x, y] = space.placeOf(from);
  for (std::uint32_t reach = 0; reach < width + height; ++reach) {
    for (std::uint32_t row = y - std::min(y, reach); row <= std::min(y + reach, height - 1);
         ++row) {
      const std::uint32_t across = reach - (std::max(row, y) - std::min(row, y));
      for (const std::uint32_t column : {x - across, x + across}) {
        if (column < width && test(row * width + column)) return row * width + column;
      }
    }
  }
  return kNoCell;
}

}  // namespace clew
