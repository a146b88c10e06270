#include "io/read/tiled.hpp"

#include <algorithm>
#include <array>

#include "io/read/end_hints.hpp"
#include "io/read/grid_shape.hpp"
#include "io/read/lines.hpp"
#include "io/read/symbol_maze.hpp"
#include "io/read/usual_symbols.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

constexpr auto kWallLayers = std::to_array<std::string_view>(
    {"wall", "colli", "block", "obstacle", "solid", "barrier", "maze"});
constexpr auto kFloorLayers = std::to_array<std::string_view>({"floor", "ground", "path", "walk"});
/// Beyond so many, a layer's other tiles share one row of the legend.
constexpr std::size_t kMostTiles = 100;

bool isNamed(const TiledMap::Layer& layer, usual::Words words) {
  const std::string name = lowerCased(layer.name);
  return std::ranges::any_of(
      words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

std::size_t emptyIn(const TiledMap::Layer& layer) {
  return static_cast<std::size_t>(std::ranges::count(layer.ids, 0U));
}

/// One that is named for walls, or else the fullest that has gaps, or else the most varied.
std::size_t likeliestLayer(const TiledMap& map) {
  std::vector<std::array<std::size_t, 3>> ranks;
  for (const TiledMap::Layer& layer : map.layers) {
    const std::size_t used = layer.ids.size() - emptyIn(layer);
    const bool isVaried =
        std::ranges::adjacent_find(layer.ids, std::not_equal_to()) != layer.ids.end();
    const bool isOverlay = isVaried && used < layer.ids.size() && !isNamed(layer, kFloorLayers);
    ranks.push_back({(isNamed(layer, kWallLayers) ? 2U : 0U) + (isVaried ? 1U : 0U),
                     isOverlay && 10 * used > layer.ids.size() ? 1U : 0U, used});
  }
  return static_cast<std::size_t>(std::ranges::max_element(ranks) - ranks.begin());
}

/// Where the layer has no tile, it is blank, or has a cost, or is void if it has no floor either.
Symbols symbolsOfLayer(const TiledMap& map, const TiledMap::Layer& layer) {
  const bool hasFloor = std::ranges::any_of(map.layers, [](const auto& one) {
    return isNamed(one, kFloorLayers) && emptyIn(one) < one.ids.size();
  });
  std::map<std::uint32_t, std::string> names;
  SymbolRows rows;
  for (std::size_t i = 0; i < layer.ids.size(); ++i) {
    if (i % map.size.width == 0) rows.beginRow();
    std::string cost;
    bool isVoid = hasFloor;
    for (const TiledMap::Layer& any : map.layers) {
      isVoid = isVoid && any.ids[i] == 0;
      if (const auto found = map.costs.find(any.ids[i]); found != map.costs.end())
        cost = "~" + std::to_string(found->second);
    }
    const std::uint32_t id = layer.ids[i];
    if (id != 0 && !names.contains(id) && names.size() < kMostTiles)
      names[id] = "tile " + std::to_string(id);
    if (id == 0 || map.costs.contains(id)) {
      rows.add(isVoid ? "void" : cost);
    } else {
      rows.add(names.contains(id) ? names[id] : "other tiles");
    }
  }
  return std::move(rows).finish();
}

std::size_t commonestIn(const std::vector<std::size_t>& counts) {
  return static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
}

/// The border's commonest tile, or all of its tiles if it has several for its corners and sides.
SymbolSet tilesOfBorder(const Symbols& symbols) {
  const Ring ring(symbols, 0);
  std::vector<std::size_t> inner = symbols.counts();
  std::ranges::transform(inner, ring.counts, inner.begin(), std::minus());
  const std::size_t floor = commonestIn(inner);
  SymbolSet tiles = only(commonestIn(ring.counts));
  if (ring.isBorderOf(commonestIn(ring.counts)) || 10 * ring.counts[floor] > ring.size)
    return tiles;
  for (std::size_t kind = 0; kind < inner.size(); ++kind)
    tiles[kind] = kind != floor && ring.counts[kind] > 0;
  return tiles;
}

/// With gaps in the layer, its tiles are the wall or the floor. With none, the border tells.
std::optional<std::string> wallsOfLayer(const TiledMap::Layer& layer, const Symbols& symbols) {
  const bool isFull = emptyIn(layer) == 0;
  if (isFull && symbols.kinds.size() <= 2) return std::nullopt;
  const SymbolSet border = tilesOfBorder(symbols);
  const bool isFloor = isNamed(layer, kFloorLayers) && !isNamed(layer, kWallLayers);
  std::string walls;
  for (std::size_t kind = 0; kind < symbols.kinds.size(); ++kind) {
    const std::string& name = symbols.kinds[kind].name;
    const bool isTile = name.find("tile") != std::string::npos;
    if (isFull ? border[kind] : name == "void" || (isFloor ? name.empty() : isTile))
      walls += "," + (name.empty() ? "blank" : name);
  }
  return walls.empty() ? std::nullopt : std::optional(walls.substr(1));
}

void placeObjects(const TiledMap& map, ParsedMaze& parsed) {
  for (const TiledMap::Object& object : map.objects) {
    const Point at =
        object.middle / map.tileSize - Point{1.0 * parsed.origin[0], 1.0 * parsed.origin[1]};
    const bool isInside =
        at.x >= 0 && at.y >= 0 && at.x < parsed.size.width && at.y < parsed.size.height;
    if (!isInside) continue;
    const Place tile{static_cast<std::uint32_t>(at.x), static_cast<std::uint32_t>(at.y)};
    for (const std::string& name : object.names) {
      const std::optional<std::size_t> end = endNamed(name);
      if (end) (*end == 0 ? parsed.starts : parsed.goals).push_back({tile, name, placeText(tile)});
      const bool isPiece = lowerCased(name) == "coin" || lowerCased(name) == "enemy";
      if (isPiece && !parsed.isRock(tile.x, tile.y))
        (lowerCased(name) == "coin" ? parsed.coins : parsed.enemies).push_back(tile);
      if (end || isPiece) break;
    }
  }
}

}  // namespace

ParsedMaze traceTiledMap(const TiledMap& map, const Corrections& corrections) {
  if (map.layers.empty()) refuseFile("This Tiled map has no layer of tiles.");
  std::vector<std::string> names;
  names.reserve(map.layers.size());
  for (const TiledMap::Layer& layer : map.layers) names.push_back(layer.name);
  const std::size_t chosen = chooseLayer(names, likeliestLayer(map), corrections);

  Symbols symbols = symbolsOfLayer(map, map.layers[chosen]);
  symbols.isWhole = true;
  Corrections suggested = corrections;
  if (!corrections.wall) suggested.wall = wallsOfLayer(map.layers[chosen], symbols);
  ParsedMaze parsed = traceSymbols(std::move(symbols), "a Tiled map", suggested);
  noteLayers(parsed, std::move(names), chosen, "layers");
  placeObjects(map, parsed);
  return parsed;
}

}  // namespace clew
