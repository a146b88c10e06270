// Mazes whose tiles are values with a separator between them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/read/lines.hpp"
#include "io/read/symbols.hpp"

namespace clew {

/// Takes the rows out of a table that has just one column of them.
Lines withoutWrapping(Lines lines);

/// What parts the values, if the lines are a table.
std::optional<char> separatorOf(const Lines& lines);
/// Leaves out any labels of its rows and columns, and says so in the notices.
Symbols symbolsOfTable(const Lines& lines, char separator, std::vector<std::string>& notices);

/// Without single quotes, and a whole number without the zeros that a spreadsheet may give it.
std::string_view plainValue(std::string_view value);

}  // namespace clew
