// Tiled's two spellings of a map: .tmx, which is XML, and .tmj, which is JSON.

#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <pugixml.hpp>

#include "base/packing.hpp"
#include "io/read/lines.hpp"
#include "io/read/tiled.hpp"

namespace clew {
namespace {

/// The top four bits say how a tile is flipped.
constexpr std::uint32_t kIdBits = 0x0fffffff;
constexpr int kDeepestGroup = 32;

void beginMap(TiledMap& map, std::string_view orientation, bool isInfinite) {
  if (isInfinite)
    refuseFile("This Tiled map is infinite. Turn that off in its properties, and save it again.");
  if (orientation == "hexagonal" || orientation == "staggered")
    refuseFile("This Tiled map is " + std::string(orientation) +
               ", and Clew reads only square grids from Tiled.");
  checkTracedSize(map.size.width, map.size.height, false);
}

std::size_t tilesIn(const TiledMap& map) { return std::size_t{map.size.width} * map.size.height; }

std::vector<std::uint32_t> idsInBase64(std::string text, std::string_view compression,
                                       std::size_t count) {
  if (compression != "zlib" && compression != "gzip" && !compression.empty())
    refuseFile("This Tiled map's layers are compressed with " +
               std::string(compression.substr(0, 20)) +
               ". Choose CSV, zlib or gzip in its properties.");
  std::erase_if(text, [](char c) { return c <= ' ' || c == '='; });
  std::ranges::replace(text, '+', '-');
  std::ranges::replace(text, '/', '_');
  std::string bytes = fromBase64(text, "layer");
  if (!compression.empty()) {
    // Tiled's gzip has the shortest header, and then the same stream as zlib's.
    const std::size_t header = std::min<std::size_t>(compression == "gzip" ? 10 : 2, bytes.size());
    std::string unpacked(4 * count + 1, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data() + header);
    stream.avail_in = static_cast<uInt>(bytes.size() - header);
    stream.next_out = reinterpret_cast<Bytef*>(unpacked.data());
    stream.avail_out = static_cast<uInt>(unpacked.size());
    const bool isWhole =
        inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!isWhole) refuseFile("A layer of this Tiled map is damaged, or larger than the map.");
    unpacked.resize(stream.total_out);
    bytes = std::move(unpacked);
  }
  std::vector<std::uint32_t> ids(bytes.size() / 4);
  for (std::size_t i = 0; i < 4 * ids.size(); ++i)
    ids[i / 4] |= std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << (8 * (i % 4));
  return ids;
}

std::vector<std::uint32_t> idsInCsv(std::string_view text) {
  std::vector<std::uint32_t> ids;
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at < end; ++at) {
    if (*at >= '0' && *at <= '9') at = std::from_chars(at, end, ids.emplace_back()).ptr;
    if (at == end) break;
  }
  return ids;
}

void addLayer(TiledMap& map, const std::string& name, std::vector<std::uint32_t> ids) {
  if (ids.size() != tilesIn(map))
    refuseFile("The layer " + inQuotes(name) + " has " + withCommas(ids.size()) +
               " tiles, but the map needs " + withCommas(tilesIn(map)) + ".");
  if ((map.layers.size() + 1) * std::uint64_t{ids.size()} > std::uint64_t{4} * kMaxCells)
    refuseFile("This Tiled map's layers have more than the limit of " +
               withCommas(std::uint64_t{4} * kMaxCells) + " tiles in all.");
  for (std::uint32_t& id : ids) id &= kIdBits;
  map.layers.push_back({name, std::move(ids)});
}

/// An object that is a tile stands on its place, and any other hangs from it.
void addObject(TiledMap& map, std::vector<std::string> names, Box box, bool isTile) {
  map.objects.push_back({std::move(names), box.centre() - Point{0, isTile ? box.size.y : 0}});
}

void addCost(TiledMap& map, std::uint32_t id, const std::string& property,
             const std::string& value) {
  const std::optional<std::int64_t> cost = numberIn(value);
  if (lowerCased(property) != "cost" || cost == 1) return;
  if (!cost || *cost < 1 || *cost > 9)
    refuseFile("A tile's cost must be a whole number from 1 to 9, and not " + inQuotes(value) +
               ".");
  map.costs[id] = static_cast<std::uint8_t>(*cost);
}

void addXmlLayers(TiledMap& map, pugi::xml_node parent, int depth) {  // NOLINT(misc-no-recursion)
  for (const pugi::xml_node node : parent.children()) {
    const std::string_view kind = node.name();
    if (kind == "group" && depth < kDeepestGroup) addXmlLayers(map, node, depth + 1);
    for (const pugi::xml_node object : node.children(kind == "objectgroup" ? "object" : "")) {
      const auto number = [&](const char* name) { return object.attribute(name).as_double(); };
      addObject(map,
                {object.attribute("name").value(), object.attribute("type").value(),
                 object.attribute("class").value(), node.attribute("name").value()},
                {{number("x"), number("y")}, {number("width"), number("height")}},
                number("gid") > 0);
    }
    if (kind != "layer") continue;
    const pugi::xml_node data = node.child("data");
    const std::string_view encoding = data.attribute("encoding").value();
    std::vector<std::uint32_t> ids;
    for (const pugi::xml_node tile : data.children("tile"))
      ids.push_back(tile.attribute("gid").as_uint());
    if (encoding == "csv") ids = idsInCsv(data.child_value());
    if (encoding == "base64")
      ids = idsInBase64(data.child_value(), data.attribute("compression").value(), tilesIn(map));
    addLayer(map, node.attribute("name").value(), std::move(ids));
  }
}

const Json& listIn(const Json& object, const char* name) {
  static const Json kNone = Json::array();
  const Json* list = field(object, name);
  return list != nullptr && list->is_array() ? *list : kNone;
}

void addJsonLayers(TiledMap& map, const Json& parent) {  // NOLINT(misc-no-recursion)
  for (const Json& layer : listIn(parent, "layers")) {
    addJsonLayers(map, layer);
    for (const Json& object : listIn(layer, "objects")) {
      const auto number = [&](const char* name) { return object.value(name, 0.0); };
      addObject(map,
                {object.value("name", ""), object.value("type", ""), object.value("class", ""),
                 layer.value("name", "")},
                {{number("x"), number("y")}, {number("width"), number("height")}},
                number("gid") > 0);
    }
    const Json* data = field(layer, "data");
    if (data == nullptr) continue;
    addLayer(map, layer.value("name", ""),
             data->is_string()
                 ? idsInBase64(textOf(*data), layer.value("compression", ""), tilesIn(map))
                 : data->get<std::vector<std::uint32_t>>());
  }
}

}  // namespace

TiledMap tiledMapFromXml(std::string_view text) {
  pugi::xml_document document;
  if (const pugi::xml_parse_result result =
          document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
      !result) {
    const auto line =
        std::ranges::count(text.substr(0, static_cast<std::size_t>(result.offset)), '\n') + 1;
    refuseFile("This is not valid XML: " + lowerCased(result.description()) + ", on line " +
               std::to_string(line) + ". The file may be cut off.");
  }
  const pugi::xml_node root = document.child("map");
  if (root.empty())
    refuseFile(
        "This XML is not a Tiled map or an extract of OpenStreetMap, which are the kinds that Clew "
        "reads.");
  TiledMap map;
  map.size = {root.attribute("width").as_uint(), root.attribute("height").as_uint()};
  map.tileSize = {root.attribute("tilewidth").as_double(1),
                  root.attribute("tileheight").as_double(1)};
  beginMap(map, root.attribute("orientation").value(), root.attribute("infinite").as_bool());
  for (const pugi::xml_node tileset : root.children("tileset")) {
    for (const pugi::xml_node tile : tileset.children("tile")) {
      for (const pugi::xml_node property : tile.child("properties").children())
        addCost(map, tileset.attribute("firstgid").as_uint() + tile.attribute("id").as_uint(),
                property.attribute("name").value(), property.attribute("value").value());
    }
  }
  addXmlLayers(map, root, 0);
  return map;
}

TiledMap tiledMapFromJson(const Json& json) try {
  TiledMap map;
  map.size = {
      static_cast<std::uint32_t>(readNumber(json.value("width", Json()), "width", 1, kMaxCells)),
      static_cast<std::uint32_t>(readNumber(json.value("height", Json()), "height", 1, kMaxCells))};
  map.tileSize = {json.value("tilewidth", 1.0), json.value("tileheight", 1.0)};
  beginMap(map, json.value("orientation", ""), json.value("infinite", false));
  for (const Json& tileset : listIn(json, "tilesets")) {
    for (const Json& tile : listIn(tileset, "tiles")) {
      for (const Json& property : listIn(tile, "properties"))
        addCost(map, tileset.value("firstgid", 1U) + tile.value("id", 0U),
                property.value("name", ""), textOf(property.value("value", Json())));
    }
  }
  addJsonLayers(map, json);
  return map;
} catch (const Json::exception& error) {
  refuseFile("This Tiled map is damaged: " + causeOf(error) + ".");
}

}  // namespace clew
