// From a grid of symbols to a maze: its extent, its legend, and then its tiles.
#pragma once

#include "io/read/parsed_maze.hpp"
#include "io/read/symbols.hpp"

namespace clew {

/// `source` is such as "a table".
ParsedMaze traceSymbols(Symbols symbols, const std::string& source, const Corrections& corrections);

}  // namespace clew
