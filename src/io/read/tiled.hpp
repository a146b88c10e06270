// Maps from the Tiled editor.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "io/read/parsed_maze.hpp"
#include "space/point.hpp"

namespace clew {

/// What a maze needs of a map, from either of its spellings.
struct TiledMap {
  struct Layer {
    std::string name;
    /// In reading order. 0 is no tile.
    std::vector<std::uint32_t> ids;
  };
  struct Object {
    /// Its name, type and class.
    std::vector<std::string> names;
    /// In pixels.
    Point middle;
  };

  Size size{};
  Point tileSize{};
  std::vector<Layer> layers;
  std::vector<Object> objects;
  /// Of the tiles that have a property named "cost".
  std::map<std::uint32_t, std::uint8_t> costs;
};

/// These throw an InputError that names what is wrong.
TiledMap tiledMapFromXml(std::string_view text);
TiledMap tiledMapFromJson(const Json& json);

/// Tiled has no notion of a wall, so this goes by the layers' names.
ParsedMaze traceTiledMap(const TiledMap& map, const Corrections& corrections);

}  // namespace clew
