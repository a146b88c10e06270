// The cells of an array: values, or objects that describe a tile or give a cell's four walls.
#pragma once

#include <vector>

#include "base/json.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

using CellRows = std::vector<std::vector<const Json*>>;

/// Whether it could be one cell, and not a list of them.
bool isCell(const Json& value);
/// From a flat list of objects that each give their place. It is empty unless they fill a grid.
CellRows rowsByPlace(const Json& list);

/// Throws an InputError if the rows differ in length.
ParsedMaze traceCellRows(const CellRows& rows, const Corrections& corrections);

}  // namespace clew
