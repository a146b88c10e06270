// Mazes that are arrays in JSON or in a program.
#pragma once

#include <optional>

#include "base/json.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

/// Reads the largest grid anywhere in a document, if it has one, with any ends that are given
/// beside it. Programs usually give a place as its row and then its column.
std::optional<ParsedMaze> traceArrays(const Json& document, bool isProgram,
                                      const Corrections& corrections);

}  // namespace clew
