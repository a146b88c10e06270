// A puzzle's files. Each writer throws an InputError if its format cannot hold the puzzle.
#pragma once

#include <string>
#include <string_view>

#include "features/crossword/puzzle.hpp"

namespace clew::crossword {

std::string ipuzOf(const Puzzle& puzzle);
std::string puzOf(const Puzzle& puzzle);
/// The grid alone, 36 pixels a square.
std::string svgOf(const Puzzle& puzzle, bool withAnswers);

inline std::string fileOf(const Puzzle& puzzle, const std::string& format, bool withAnswers) {
  const std::size_t index = readChoice(format, "format", "format", {"ipuz", "puz", "svg"});
  if (index == 2) return svgOf(puzzle, withAnswers);
  return index == 0 ? ipuzOf(puzzle) : puzOf(puzzle);
}

/// As text in HTML or XML.
inline std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    switch (c) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      default: safe += c;
    }
  }
  return safe;
}

}  // namespace clew::crossword
