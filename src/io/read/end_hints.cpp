#include "io/read/end_hints.hpp"

#include <algorithm>
#include <utility>

#include "io/read/lines.hpp"
#include "io/read/usual_symbols.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

// clang-format off
constexpr auto kStartNames = std::to_array<std::string_view>({
    "start", "starting", "entrance", "entry", "source", "src", "begin", "origin", "initial", "init", "player", "spawn"});
constexpr auto kGoalNames = std::to_array<std::string_view>({
    "goal", "end", "ending", "exit", "finish", "target", "destination", "dest", "dst", "stop"});
constexpr auto kPlaceNames = std::to_array<std::string_view>({
    "", "pos", "position", "point", "cell", "node", "state", "coord", "coords", "coordinates", "loc", "location"});
// clang-format on
constexpr auto kColumnNames = std::to_array<std::string_view>({"x", "col", "column", "c"});
constexpr auto kRowNames = std::to_array<std::string_view>({"y", "row", "r"});

/// The end that a name begins with, if the rest of it is one of some words.
std::optional<std::size_t> endNamedWith(std::string_view name, usual::Words rest) {
  std::string plain = lowerCased(std::string(name.substr(name.rfind('.') + 1)));
  std::erase_if(plain, [](char c) { return c == '_' || c == '-' || c == ' '; });
  for (const std::size_t end : {0U, 1U}) {
    for (const std::string_view word :
         end == 0 ? usual::Words(kStartNames) : usual::Words(kGoalNames)) {
      if (plain.starts_with(word) && usual::isIn(rest, std::string_view(plain).substr(word.size())))
        return end;
    }
  }
  return std::nullopt;
}

std::optional<std::int64_t> wholeNumberIn(const Json& value) {
  return value.is_primitive() ? numberIn(textOf(value)) : std::nullopt;
}

/// The column and the row, from the fields whose names pass a test.
template <typename Test>
std::optional<EndHints::Pair> namedPairIn(const Json& object, Test isNamed) {
  std::array<std::optional<std::int64_t>, 2> pair;
  for (const auto& [name, value] : object.items()) {
    if (isNamed(name, kColumnNames)) pair[0] = wholeNumberIn(value);
    if (isNamed(name, kRowNames)) pair[1] = wholeNumberIn(value);
  }
  const auto [column, row] = pair;
  return column && row ? std::optional(EndHints::Pair{*column, *row}) : std::nullopt;
}

std::optional<EndHints::Pair> plainPairIn(const Json& value) {
  std::vector<std::uint32_t> numbers;
  if (value.is_string()) numbers = numbersIn(textOf(value), ',');
  if (value.is_array() && value.size() == 2 && value[0].is_primitive() && value[1].is_primitive())
    numbers = numbersIn(textOf(value[0]) + "," + textOf(value[1]), ',');
  return numbers.size() == 2 ? std::optional(EndHints::Pair{numbers[0], numbers[1]}) : std::nullopt;
}

struct Placing {
  bool rowFirst;
  std::int64_t firstNumber;

  std::optional<Place> tileOf(const ParsedMaze& parsed, EndHints::Pair pair) const {
    const std::int64_t stride = parsed.asLines ? 2 : 1;
    const std::int64_t x =
        (pair[rowFirst ? 1 : 0] - firstNumber - parsed.origin[0] + 1) * stride - 1;
    const std::int64_t y =
        (pair[rowFirst ? 0 : 1] - firstNumber - parsed.origin[1] + 1) * stride - 1;
    if (x < 0 || y < 0 || std::cmp_greater_equal(x, parsed.size.width) ||
        std::cmp_greater_equal(y, parsed.size.height))
      return std::nullopt;
    const Place tile{static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y)};
    return parsed.isRock(tile.x, tile.y) ? std::nullopt : std::optional(tile);
  }
  std::string text() const {
    return std::string(rowFirst ? "row and column" : "x and y") +
           (firstNumber == 1 ? ", from 1" : "");
  }
};

}  // namespace

std::optional<std::size_t> endNamed(std::string_view name) {
  return endNamedWith(name, kPlaceNames);
}

EndHints hintsIn(const Json& object, bool rowFirst) {
  EndHints hints{{}, rowFirst};
  const auto takeNamed = [&](std::size_t end, std::optional<EndHints::Pair> pair) {
    if (!pair || hints.ends[end]) return;
    hints.ends[end] = rowFirst ? EndHints::Pair{(*pair)[1], (*pair)[0]} : pair;
    hints.isOrderNamed = true;
  };
  for (const auto& [name, value] : object.items()) {
    const std::optional<std::size_t> end = endNamed(name);
    if (!end || hints.ends[*end]) continue;
    hints.ends[*end] = plainPairIn(value);
    if (value.is_object())
      takeNamed(*end, namedPairIn(value, [](const std::string& key, usual::Words words) {
        return usual::isIn(words, lowerCased(key));
      }));
  }
  for (const std::size_t end : {0U, 1U})
    takeNamed(end, namedPairIn(object, [&](const std::string& key, usual::Words words) {
                return endNamedWith(key, words) == end;
              }));
  return hints;
}

void markHints(ParsedMaze& parsed, const EndHints& hints) {
  const std::array markers{&parsed.starts, &parsed.goals};
  using Tiles = std::array<std::optional<Place>, 2>;
  std::vector<std::pair<Placing, Tiles>> readings;
  for (const Placing placing : {Placing{hints.rowFirst, 0},
                                {!hints.rowFirst, 0},
                                {hints.rowFirst, 1},
                                {!hints.rowFirst, 1}}) {
    Tiles tiles;
    bool fits = true;
    for (const std::size_t end : {0U, 1U}) {
      const std::optional<EndHints::Pair>& pair = hints.ends[end];
      if (!pair || !markers[end]->empty()) continue;
      tiles[end] = placing.tileOf(parsed, *pair);
      fits = fits && tiles[end];
    }
    if (fits && tiles == Tiles()) return;
    if (fits) readings.emplace_back(placing, tiles);
  }
  if (readings.empty()) {
    parsed.notices.emplace_back(
        "The numbers that it gives for the start or the goal are on a wall or outside, whichever "
        "way they are read.");
    return;
  }
  const auto& [placing, tiles] = readings[0];
  for (const std::size_t end : {0U, 1U}) {
    if (const std::optional<Place> tile = tiles[end])
      markers[end]->push_back({*tile, "", placeText(*tile)});
  }
  const bool hasRival = readings.size() > 1 &&
                        readings[1].first.firstNumber == placing.firstNumber &&
                        readings[1].second != tiles;
  if (hasRival && !hints.isOrderNamed) {
    parsed.notices.push_back("Its ends are read as " + placing.text() +
                             ". The other reading takes them as " + readings[1].first.text() + ".");
  } else if (placing.firstNumber == 1) {
    parsed.notices.emplace_back(
        "Its ends are counted from 1, since from 0 they would not be on the floor.");
  }
}

}  // namespace clew
