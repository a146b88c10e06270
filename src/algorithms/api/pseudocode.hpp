#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string_view>

#include "algorithms/api/cell_rule.hpp"

namespace clew {

/// A line of pseudocode, and the inspector's sentence for when the coroutine marks it. The line
/// that a solver finishes on needs none. In braces a sentence may name:
///   cell, before   the subject of this mark, and of the one before it in the step
///   from, status   where the cell was reached from, and whether it is new
///   g, h, f        the cell's Figures
///   cost, sum      what the move into the cell cost, and g as the sum that it made
///   n              the size of the first Exhibit
///   start, goal    or the name of any container, for its count
struct CodeLine {
  /// A whole step is told by its last line that is not a detail.
  enum Role : std::uint8_t { Main, Detail };

  constexpr CodeLine(const char* line, const char* told = "", Role as = Main,
                     CellRule by = CellRule::None)
      : text(line), sentence(told), role(as), rule(by) {}
  constexpr CodeLine(const char* line, const char* told, CellRule by)
      : CodeLine(line, told, Main, by) {}

  std::string_view text;
  std::string_view sentence;
  Role role;
  CellRule rule;
};

/// A line's index in its pseudocode.
enum class LineNumber : std::uint8_t {};

/// The one line that begins with these words. If there is none, or several, it does not compile, so
/// a coroutine's marks cannot drift from its pseudocode.
consteval LineNumber lineBeginning(std::span<const CodeLine> pseudocode, std::string_view words) {
  unsigned matches = 0;
  LineNumber found{};
  for (std::size_t i = 0; i < pseudocode.size(); ++i) {
    const std::string_view text = pseudocode[i].text;
    if (!text.substr(text.find_first_not_of(' ')).starts_with(words)) continue;
    found = static_cast<LineNumber>(i);
    ++matches;
  }
  if (matches != 1) throw std::logic_error("Exactly one line must begin with these words.");
  return found;
}

/// With `using Line = LineOf<kPseudocode>`, a coroutine names a line as `Line("take the cell")`.
template <const auto& Pseudocode>
struct LineOf {
  consteval explicit LineOf(std::string_view words) : number(lineBeginning(Pseudocode, words)) {}
  constexpr operator LineNumber() const { return number; }

  LineNumber number;
};

}  // namespace clew
