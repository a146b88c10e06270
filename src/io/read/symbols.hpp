// A grid of characters, values or colours, before anything is known of their meaning.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/read/corrections.hpp"

namespace clew {

struct Symbol {
  std::string name;
  /// As 0xRRGGBB, if it is a colour.
  std::optional<std::uint32_t> colour = {};
};

struct Symbols {
  using Index = std::uint8_t;
  static constexpr Index kBlank = 0;

  Index at(std::size_t x, std::size_t y) const { return cells[y * width + x]; }
  /// How often each kind occurs.
  std::vector<std::size_t> counts() const;
  /// Where a cell is in the file, in words.
  std::string where(std::size_t x, std::size_t y) const;
  /// How far a row goes before it is all blank.
  std::size_t lengthOfRow(std::size_t y) const;

  /// Adds blank rows and columns, or takes any away. Throws an InputError if none would be left.
  void resize(Edges by);
  /// Takes off the blank rows and columns at its edges, and counts them in `blankAround`.
  void crop();

  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<Index> cells;
  std::vector<Symbol> kinds{{""}};
  /// Whether the file states its size, so that a blank edge is no margin.
  bool isWhole = false;
  /// Whether the file writes its last row to the end, blanks too, and so is not cut off.
  bool hasWholeRows = false;
  /// The blank rows and columns that the file shows around it, which may be floor or margin.
  Edges blankAround{};
  /// Which of the file's columns and rows is the first here.
  int left = 0;
  int top = 0;

  /// Of each row, if the file has lines.
  std::vector<std::size_t> lineNumbers;
  /// The file's characters to one of these.
  std::size_t stride = 1;
};

/// Gathers symbols row by row. Throws an InputError once they are too many, or of too many kinds.
class SymbolRows {
 public:
  /// `line` is the row's in the file, if that has lines.
  void beginRow(std::optional<std::size_t> line = {});
  /// An empty name is a blank.
  void add(std::string_view name, std::optional<std::uint32_t> colour = {});
  /// Short rows end in blanks.
  Symbols finish() &&;

 private:
  Symbols::Index indexOf(std::string_view name, std::optional<std::uint32_t> colour);

  Symbols symbols_;
  std::vector<std::size_t> rowStarts_;
  std::map<std::string, Symbols::Index, std::less<>> indexes_;
  std::array<Symbols::Index, 256> indexOfByte_{};
};

}  // namespace clew
