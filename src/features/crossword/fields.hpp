// Splits the lines of a word list into fields.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "features/crossword/word_list.hpp"
#include "io/read/lines.hpp"

namespace clew::crossword {

struct Field {
  std::u32string text;
  /// The separator before it, as it was typed.
  std::u32string before;
};
using Fields = std::vector<Field>;

/// Without quotes, the spaces around them, or empty ones at the end.
Fields fieldsOf(std::u32string_view line, Separator separator);
/// Fields `first` to `last` as one text again.
std::u32string joined(const Fields& fields, std::size_t first, std::size_t last);
std::size_t wordsIn(std::u32string_view text);

/// Without numbering or bullets, and with a quoted field's line breaks closed up.
Lines tidied(Lines lines);
Separator likelySeparator(const Lines& lines);

}  // namespace clew::crossword
