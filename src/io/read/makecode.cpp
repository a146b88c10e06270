#include "io/read/makecode.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "io/makecode_tiles.hpp"
#include "io/tile_map.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

class Source {
 public:
  explicit Source(const Lines& lines) : text_(utf8Of(lines)), at_(text_.find("createTilemap")) {}

  /// What lies between the next `open` and the `close` after it.
  std::string_view next(std::string_view open, char close) {
    const std::size_t first = text_.find(open, at_);
    const std::size_t end =
        first == std::string::npos ? first : text_.find(close, first + open.size());
    if (end == std::string::npos)
      refuseFile("The tilemap at " + where(text_[at_]) + " has no whole " + std::string(open) +
                 "..." + close + ". The file may be cut off.");
    at_ = end + 1;
    return std::string_view(text_).substr(first + open.size(), end - first - open.size());
  }
  bool hasMore() const { return text_.find("createTilemap", at_) != std::string::npos; }

  std::string where(const char& character) const { return where(std::string_view(&character, 1)); }
  std::string where(std::string_view part) const {
    const std::string_view before(text_.data(),
                                  static_cast<std::size_t>(part.data() - text_.data()));
    return placeInText(static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
                       before.size() - (before.rfind('\n') + 1));
  }

 private:
  std::string text_;
  std::size_t at_;
};

bool isSpace(char c) { return c == ' ' || c == '\t' || c == '\n'; }

std::vector<std::uint8_t> bytesOf(std::string_view hex, const Source& source) {
  std::vector<std::uint8_t> bytes;
  bool isHigh = true;
  for (const char& c : hex) {
    if (isSpace(c)) continue;
    const std::size_t value = kHexDigits.find(c >= 'A' ? static_cast<char>(c | 32) : c);
    if (value == std::string_view::npos)
      refuseFile("The character at " + source.where(c) + " is not a hexadecimal digit.");
    if (isHigh) bytes.push_back(0);
    bytes.back() = static_cast<std::uint8_t>(std::size_t{bytes.back()} << 4U | value);
    isHigh = !isHigh;
  }
  return bytes;
}

/// The stairs that Clew writes for an end count as one, if there is just one such tile on the
/// floor.
void findEnd(const ParsedMaze& parsed, std::span<const std::uint8_t> tiles,
             const std::vector<std::string>& names, TileMap::Kind end,
             std::vector<ParsedMaze::Marker>& markers) {
  const auto name = std::ranges::find(names, kMakeCodeTiles[end]);
  if (name == names.end() || std::ranges::count(tiles, name - names.begin()) != 1) return;
  const auto tile =
      static_cast<std::uint32_t>(std::ranges::find(tiles, name - names.begin()) - tiles.begin());
  const Place place{tile % parsed.size.width, tile / parsed.size.width};
  if (!parsed.isRock(place.x, place.y))
    markers.push_back({place, name->substr(name->rfind('.') + 1), placeText(place)});
}

}  // namespace

bool isMakeCode(const Lines& lines) {
  return std::ranges::any_of(lines, [](const Line& line) {
    return line.text.find(U"createTilemap") != std::u32string::npos;
  });
}

ParsedMaze traceMakeCode(const Lines& lines) {
  Source source(lines);
  const std::string_view hex = source.next("hex`", '`');
  const std::vector<std::uint8_t> bytes = bytesOf(hex, source);
  const auto number = [&](std::size_t at) {
    return at + 1 < bytes.size() ? bytes[at] + std::size_t{256} * bytes[at + 1] : 0;
  };
  ParsedMaze parsed(number(0), number(2), false);
  const std::string expected =
      sizeText(Shape::Tile, parsed.size) + " needs " + withCommas(parsed.tiles.size());
  if (bytes.size() - 4 != parsed.tiles.size())
    refuseFile("The hex at " + source.where(hex) + " has " + withCommas(bytes.size() - 4) +
               " tiles, but " + expected + ".");

  const std::string_view walls = source.next("img`", '`');
  std::size_t count = 0;
  for (const char& c : walls) {
    if (isSpace(c)) continue;
    if (c != '2' && c != '.' && c != '0')
      refuseFile("The character at " + source.where(c) + " is neither a wall (2) nor floor (.).");
    if (count < parsed.tiles.size() && c == '2') parsed.tiles[count] = Drawing::Tile::Rock;
    ++count;
  }
  if (count != parsed.tiles.size())
    refuseFile("The img at " + source.where(walls) + " has " + withCommas(count) + " tiles, but " +
               expected + ".");

  // The commas of a call, such as image.create(16, 16), do not part tiles.
  std::string list;
  for (int depth = 0; const char c : source.next("[", ']')) {
    depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
    if (depth == 0 && !isSpace(c)) list += c;
  }
  findEnd(parsed, std::span(bytes).subspan(4), split(list, ','), TileMap::Start, parsed.starts);
  findEnd(parsed, std::span(bytes).subspan(4), split(list, ','), TileMap::Goal, parsed.goals);
  if (source.hasMore())
    parsed.notices.emplace_back("The file has more than one tilemap. This is the first.");
  parsed.source = "a MakeCode tilemap";
  return parsed;
}

}  // namespace clew
