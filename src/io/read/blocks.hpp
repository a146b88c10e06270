#pragma once

#include "io/read/parsed_maze.hpp"
#include "io/read/text_body.hpp"

namespace clew {

/// Reads text in which each character, or each pair of them, is a tile.
ParsedMaze traceBlocks(const Body& body, const Corrections& corrections);

}  // namespace clew
