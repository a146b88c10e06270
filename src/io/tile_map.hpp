#pragma once

#include <cstdint>
#include <ostream>
#include <span>
#include <vector>

#include "maze/drawing.hpp"

namespace clew {

/// A square or tile maze as tiles, for the formats that have nothing else.
struct TileMap {
  enum Kind : std::uint8_t { Floor, Wall, Path, Start, Goal, Outside };

  /// A square maze becomes (2w+1) x (2h+1) tiles. Water becomes wall.
  TileMap(const Sketch& of, std::span<const Cell> path);

  bool isWall(Cell tile) const { return tiles[tile] == Wall || tiles[tile] == Outside; }
  /// What it costs to enter. A tile between cells costs 1.
  U32 costOf(Cell tile) const;
  /// Where a cell of the sketch is.
  Place placeOf(Cell cell) const;

  const Sketch* sketch;
  Size size;
  std::vector<Kind> tiles;
};

/// Lines for a square maze, and blocks for tiles.
void writeText(std::ostream& out, const TileMap& map);
/// A tile that costs more than 1 has that after a tilde, as in "~4" and "E~4".
void writeCsv(std::ostream& out, const TileMap& map);

}  // namespace clew
