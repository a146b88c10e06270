#include "io/write/makecode.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "io/makecode_tiles.hpp"
#include "space/place_text.hpp"

namespace clew {

void requireMakeCodeSize(Size tiles) {
  if (std::max(tiles.width, tiles.height) <= kLongestTilemapSide) return;
  throw InputError("format", "This maze is " + sizeText(Shape::Tile, tiles) +
                                 " in tiles, and a MakeCode tilemap has at most " +
                                 std::to_string(kLongestTilemapSide) + " each way.");
}

void writeMakeCode(std::ostream& out, const TileMap& map) {
  requireMakeCodeSize(map.size);
  const auto [width, height] = map.size;
  const auto put = [&](std::uint32_t byte) {
    out << kHexDigits[byte >> 4U] << kHexDigits[byte & 15U];
  };
  out << "tiles.setCurrentTilemap(tiles.createTilemap(hex`";
  for (const std::uint32_t byte : {width, 0U, height, 0U}) put(byte);
  // MakeCode keeps tile 0 for the transparent one.
  for (Cell tile = 0; tile < map.tiles.size(); ++tile)
    put(1U + (map.isWall(tile) ? TileMap::Wall : map.tiles[tile]));
  out << "`, img`";
  for (Cell tile = 0; tile < map.tiles.size(); ++tile)
    out << (tile % width == 0 ? "\n    " : " ") << (map.isWall(tile) ? '2' : '.');
  out << "\n    `, [image.create(16, 16)";
  for (const std::string_view name : kMakeCodeTiles) out << ", " << name;
  out << "], TileScale.Sixteen))\n";
}

}  // namespace clew
