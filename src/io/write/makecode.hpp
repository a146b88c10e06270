// A tilemap for MakeCode Arcade, as a statement for a project's JavaScript.
#pragma once

#include <ostream>

#include "io/tile_map.hpp"

namespace clew {

/// Throws an InputError if a tilemap cannot have so many tiles.
void requireMakeCodeSize(Size tiles);
void writeMakeCode(std::ostream& out, const TileMap& map);

}  // namespace clew
