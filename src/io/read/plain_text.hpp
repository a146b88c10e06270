#pragma once

#include "io/read/lines.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

/// A maze of characters, values or lines, among any title, size and ends.
ParsedMaze tracePlainText(Lines lines, const Corrections& corrections);

}  // namespace clew
