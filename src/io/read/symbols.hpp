#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "io/read/lines.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

/// A rectangle of characters, or of a table's values, before anything is known of their meaning.
struct Symbols {
  static constexpr std::uint8_t kBlank = 0;

  /// Gets each symbol that is not blank, with its column and the index of its line.
  using Visit =
      std::function<void(std::size_t column, std::size_t line, std::u32string_view symbol)>;
  /// The least rectangle that holds all that `forEach` visits, which it must do the same way twice.
  static Symbols gather(const Lines& lines, const std::function<void(const Visit&)>& forEach);

  std::uint8_t at(std::size_t x, std::size_t y) const { return cells[y * width + x]; }
  std::string where(std::size_t x, std::size_t y) const {
    return placeInText(lineNumbers[y], firstColumn + x * stride);
  }
  /// In a maze with a wall down its left side, an empty row is only a gap in the file.
  void dropEmptyRowsBetweenWalls();

  std::size_t width = 0;
  std::size_t height = 0;
  /// Indexes into `names`.
  std::vector<std::uint8_t> cells;
  std::vector<std::string> names{""};
  std::vector<std::size_t> lineNumbers;
  std::size_t firstColumn = 0;
  /// The file's columns to one of these.
  std::size_t stride = 1;
};

/// Decides which symbols are wall, floor and markers. Throws an InputError for one that is none.
ParsedMaze traceSymbols(const Symbols& symbols, const Corrections& corrections);

}  // namespace clew
