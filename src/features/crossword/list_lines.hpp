// The lines of a word list, without what only dresses them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clew::crossword {

struct ListLines {
  std::vector<std::string> lines;
  /// Whether a blank line, and no other, follows the first.
  bool firstStandsApart = false;
  /// Whether blank lines part them into twos, and whether they began with such as "Q:" and "A:".
  bool standInPairs = false;
  bool areNamed = false;
  std::optional<std::string> numberingNotice;
  /// The line that a Markdown table's rule shows to be its header, or that has JSON's keys.
  std::optional<std::size_t> header;
  /// From Markdown or JSON.
  std::string title;
  /// Such as "Down". They are no longer among the lines.
  std::vector<std::string> headings;
  /// JSON becomes lines with tabs.
  bool isJson = false;
};

/// Without numbering, bullets or headings, and with a quoted field's line breaks closed up. Throws
/// an InputError if there are none, or too many.
ListLines listLinesOf(const std::string& text);

/// Nothing, unless the text is JSON.
std::optional<ListLines> listLinesOfJson(std::string_view text);

bool isAnswerName(const std::string& name);
bool isClueName(const std::string& name);

}  // namespace clew::crossword
