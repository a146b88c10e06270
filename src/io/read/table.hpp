// Mazes whose tiles are values with a separator between them.
#pragma once

#include <optional>

#include "io/read/lines.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

/// Makes an array from a program or from JSON into plain rows. Other text stays as it is.
Lines withoutBrackets(Lines lines);
/// Takes the rows out of a table that has just one column of them, such as a list of strings.
Lines withoutWrapping(Lines lines);

/// What parts the values, if the lines are a table.
std::optional<char32_t> separatorOf(const Lines& lines);
ParsedMaze traceTable(const Lines& lines, char32_t separator, const Corrections& corrections);

}  // namespace clew
