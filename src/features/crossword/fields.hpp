// Splits the lines of a word list into fields.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "features/crossword/word_list.hpp"

namespace clew::crossword {

struct Row {
  struct Field {
    /// Without quotes, or the spaces around it.
    std::string text;
    /// Where it lies in the line.
    std::size_t from;
    std::size_t to;
  };

  Row(std::string text, Separator separator);

  std::size_t size() const { return fields.size(); }
  /// Fields `first` to `last` as one text again, with what was typed between them.
  std::string joined(std::size_t first, std::size_t last) const;
  std::string whole() const { return joined(0, size()); }

  std::string line;
  /// At least one, and no empty ones at the end.
  std::vector<Field> fields;
  /// With those empty ones.
  std::size_t columns = 0;
};

std::size_t wordsIn(std::string_view text);

/// What parts answers from clues on most lines.
Separator likelySeparator(const std::vector<std::string>& lines);
/// Whether short and long lines take turns, from the first.
bool linesAlternate(std::span<const std::string> lines);

}  // namespace clew::crossword
