// A map for the Tiled editor, and the picture of its tiles.
#pragma once

#include <ostream>
#include <string>

#include "io/tile_map.hpp"

namespace clew {

/// `tileset` is the name of the picture's file, beside the map's.
void writeTiled(std::ostream& out, const TileMap& map, const std::string& tileset);
void writeTileset(std::ostream& out);

}  // namespace clew
