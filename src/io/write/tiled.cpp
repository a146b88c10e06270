#include "io/write/tiled.hpp"

#include <array>

#include "base/json.hpp"
#include "io/write/png.hpp"

namespace clew {
namespace {

constexpr std::uint32_t kTileSize = 16;

/// There is a rough tile for each cost from 2 to 9.
enum Id : std::uint8_t {
  Empty = 0,
  FloorTile = 1,
  WallTile = 2,
  PathTile = 3,
  RoughTile = 4,
  RoughestTile = 11
};
constexpr std::uint32_t kTileCount = RoughestTile;

std::uint32_t colourAt(Id id, std::uint32_t x, std::uint32_t y) {
  constexpr std::uint32_t kOpaque = 0xff000000;
  const int dx = 2 * static_cast<int>(x) - 15;
  const int dy = 2 * static_cast<int>(y) - 15;
  const bool isMortar = y % 8 == 7 || (x + y / 8 * 8) % 16 == 15;
  switch (id) {
    case WallTile: return kOpaque | (isMortar ? 0x1b2030 : 0x3b4358);
    case PathTile: return dx * dx + dy * dy <= 64 ? kOpaque | 0xf5a000 : 0;
    case FloorTile: return kOpaque | (x == 15 || y == 15 ? 0xd9dde5 : 0xeef0f4);
    default:
      return kOpaque | (((x + y) % 4 == 0 ? 0xc09862 : 0xead2a8) - (id - RoughTile) * 0x0a0d0dU);
  }
}

Json costsOfTiles() {
  Json tiles = Json::array();
  for (int id = RoughTile; id <= RoughestTile; ++id) {
    const Json cost{{"name", "cost"}, {"type", "int"}, {"value", id - RoughTile + 2}};
    tiles.push_back({{"id", id - 1}, {"properties", Json::array({cost})}});
  }
  return tiles;
}

Json objectsOf(const TileMap& map) {
  Json objects = Json::array();
  const auto add = [&](const char* name, Cell cell) {
    const Place place = map.placeOf(cell);
    objects.push_back({{"id", objects.size() + 1},
                       {"name", name},
                       {"type", name},
                       {"x", place.x * kTileSize},
                       {"y", place.y * kTileSize},
                       {"width", kTileSize},
                       {"height", kTileSize},
                       {"rotation", 0},
                       {"visible", true}});
  };
  add("start", map.sketch->start);
  add("goal", map.sketch->goal);
  for (const Cell cell : map.sketch->drawing.coins) add("coin", cell);
  for (const Cell cell : map.sketch->drawing.enemies) add("enemy", cell);
  return objects;
}

}  // namespace

void writeTiled(std::ostream& out, const TileMap& map, const std::string& tileset) {
  const auto [width, height] = map.size;
  const Drawing& drawing = map.sketch->drawing;
  std::vector<Id> floors;
  std::vector<Id> walls;
  std::vector<Id> solution;
  for (const TileMap::Kind kind : map.tiles) {
    floors.push_back(kind == TileMap::Outside || kind == TileMap::Wall ? Empty : FloorTile);
    walls.push_back(kind == TileMap::Wall ? WallTile : Empty);
    solution.push_back(kind == TileMap::Path ? PathTile : Empty);
  }
  for (Cell cell = 0; cell < drawing.space().cellCount(); ++cell) {
    const Place place = map.placeOf(cell);
    const Cell tile = place.y * width + place.x;
    if (map.costOf(tile) > 1) floors[tile] = static_cast<Id>(RoughTile + map.costOf(tile) - 2);
  }

  // The layers' numbers are written as they go, since as JSON values they would take 16 bytes each.
  out << R"({"layers":[)";
  int layers = 0;
  const auto head = [&](const char* name, const char* type) {
    return Json{{"id", ++layers}, {"name", name}, {"type", type},   {"x", 0},
                {"y", 0},         {"opacity", 1}, {"visible", true}};
  };
  for (const auto& [name, ids] :
       {std::pair{"floor", &floors}, {"walls", &walls}, {"solution", &solution}}) {
    if (ids == &solution && std::ranges::count(solution, PathTile) == 0) continue;
    Json layer = head(name, "tilelayer");
    layer.update({{"width", width}, {"height", height}});
    std::string text = R"({"data":[)";
    for (const Id id : *ids) text += std::to_string(id) + ',';
    text.back() = ']';
    out << text << ',' << dumpJson(layer).substr(1) << ",\n";
  }
  Json markers = head("markers", "objectgroup");
  markers.update({{"draworder", "topdown"}, {"objects", objectsOf(map)}});
  const Json tiles{{"firstgid", 1},
                   {"name", "clew"},
                   {"image", tileset},
                   {"imagewidth", kTileCount * kTileSize},
                   {"imageheight", kTileSize},
                   {"tilewidth", kTileSize},
                   {"tileheight", kTileSize},
                   {"tilecount", kTileCount},
                   {"columns", kTileCount},
                   {"margin", 0},
                   {"spacing", 0},
                   {"tiles", costsOfTiles()}};
  const Json rest{{"type", "map"},
                  {"version", "1.8"},
                  {"orientation", "orthogonal"},
                  {"renderorder", "right-down"},
                  {"infinite", false},
                  {"width", width},
                  {"height", height},
                  {"tilewidth", kTileSize},
                  {"tileheight", kTileSize},
                  {"nextlayerid", layers + 1},
                  {"nextobjectid", markers["objects"].size() + 1},
                  {"tilesets", Json::array({tiles})}};
  out << dumpJson(markers) << "],\n" << dumpJson(rest).substr(1) << '\n';
}

void writeTileset(std::ostream& out) {
  const Size size{kTileCount * kTileSize, kTileSize};
  std::vector<std::uint8_t> rgba;
  for (std::uint32_t i = 0; i < size.width * size.height; ++i) {
    const std::uint32_t colour =
        colourAt(static_cast<Id>(1 + i % size.width / kTileSize), i % kTileSize, i / size.width);
    for (const unsigned shift : {16U, 8U, 0U, 24U})
      rgba.push_back(static_cast<std::uint8_t>(colour >> shift));
  }
  encodePng(out, size, rgba);
}

}  // namespace clew
