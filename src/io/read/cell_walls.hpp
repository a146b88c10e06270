// Mazes that list the walls of each cell.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/read/lines.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

/// Four switches for each cell. Bits 0 to 3 are its north, east, south and west.
struct CellSides {
  /// Throws an InputError if it is too large.
  CellSides(std::size_t columns, std::size_t rows);

  /// The sides that two neighbours both have, on which they differ.
  std::size_t disagreements() const;
  /// The share of the border's switches that are on.
  double shareOfBorder() const;

  std::size_t width;
  std::size_t height;
  std::vector<std::uint8_t> bits;
};

/// The bit for a name such as "north", "N", "top" or "leftWall".
std::optional<unsigned> sideNamed(std::string_view name);

/// The border tells whether a switch that is on is a wall.
ParsedMaze traceCellSides(const CellSides& sides, const std::string& source);

/// A grid of numbers up to 15 or of hexadecimal digits, if they make sense as four switches each.
std::optional<ParsedMaze> traceWallBits(const Symbols& symbols, const std::string& source);

/// A table with a line for each cell, as pyamaze and micromouse simulators write.
std::optional<ParsedMaze> traceCellTable(const Lines& lines);

}  // namespace clew
