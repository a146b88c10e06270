#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clew::crossword {

/// An answer as the grid takes it.
struct Spelling {
  /// One for each square: a letter in upper case with its accents, or a digit.
  std::vector<std::string> letters;
  /// The lengths of its words, as in "5,4" or "1-3".
  std::string lengths;

  std::string text() const;
};

Spelling spell(std::string_view answer);
/// The characters of some UTF-8.
std::u32string charactersOf(std::string_view text);

}  // namespace clew::crossword
