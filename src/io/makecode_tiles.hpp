// What reading and writing MakeCode Arcade's tilemaps share.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace clew {

inline constexpr std::uint32_t kLongestTilemapSide = 255;
inline constexpr std::string_view kHexDigits = "0123456789abcdef";

/// Tiles that every project has, by TileMap::Kind.
inline constexpr auto kMakeCodeTiles = std::to_array<std::string_view>(
    {"sprites.dungeon.floorLight0", "sprites.builtin.brick", "sprites.dungeon.floorDark0",
     "sprites.dungeon.stairLadder", "sprites.dungeon.stairLarge"});

}  // namespace clew
