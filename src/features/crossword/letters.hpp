#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clew::crossword {

/// An answer as the grid takes it.
struct Spelling {
  /// One for each square: a digit, or a letter in upper case with its accents and vowel signs.
  std::vector<std::string> letters;
  /// The lengths of its words, as in "5,4" or "1-3".
  std::string lengths;
  /// The signs that have no square, but for those that only punctuate.
  std::string dropped = {};
  bool isRightToLeft = false;

  std::string text() const;
};

/// In Turkish, the capital of i is İ.
Spelling spell(std::string_view answer, bool isTurkish = false);

}  // namespace clew::crossword
