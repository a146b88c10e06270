// The one place where a table's line is split, for mazes and for word lists.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clew {

struct CsvField {
  /// Without its quotes, or the spaces around it.
  std::string text;
  /// As it stands in the line, of which this is a part.
  std::string_view raw;
};

/// The separator is a comma, a semicolon, a tab, a pipe, a colon or a space. In a line whose quotes
/// do not pair up, they are ordinary characters.
std::vector<CsvField> csvFieldsOf(const std::string& line, char separator);

}  // namespace clew
