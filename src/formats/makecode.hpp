// MakeCode Arcade's tilemaps, as they stand in a project's JavaScript.
#pragma once

#include <ostream>

#include "clew/formats/text.hpp"
#include "clew/formats/tile_map.hpp"
#include "clew/formats/tracing.hpp"

namespace clew {

bool isMakeCode(const Lines& lines);
Tracing traceMakeCode(const Lines& lines);

/// Throws an InputError if a tilemap cannot have so many tiles.
void requireMakeCodeSize(Size tiles);
void writeMakeCode(std::ostream& out, const TileMap& map);

}  // namespace clew
