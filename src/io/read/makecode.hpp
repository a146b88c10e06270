// MakeCode Arcade's tilemaps, as they stand in a project's JavaScript.
#pragma once

#include "io/read/lines.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

bool isMakeCode(const Lines& lines);
ParsedMaze traceMakeCode(const Lines& lines);

}  // namespace clew
