#include "io/read/moving_ai.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

std::vector<std::string> wordsOn(const Line& line) {
  std::string text = lowerCased(utf8Of(std::u32string_view(line.text).substr(0, 1000)));
  std::ranges::replace(text, '\t', ' ');
  std::vector<std::string> words = split(text, ' ');
  std::erase(words, "");
  return words;
}

std::string onLine(const Line& line) { return "Line " + std::to_string(line.number); }

/// The first of the opening lines that starts with a word and has so many in all.
Lines::const_iterator findHeading(const Lines& lines, std::string_view word, std::size_t count) {
  const auto end = lines.begin() + std::min<std::ptrdiff_t>(std::ssize(lines), 8);
  const auto found = std::find_if(lines.begin(), end, [&](const Line& line) {
    return wordsOn(line).size() == count && wordsOn(line)[0] == word;
  });
  return found == end ? lines.end() : found;
}

std::size_t sideOf(const Lines& lines, const std::string& name) {
  const auto line = findHeading(lines, name, 2);
  if (line == lines.end())
    refuseFile("This Moving AI map does not give its " + name + ". The file may be cut off.");
  const std::optional<std::int64_t> side = numberIn(wordsOn(*line)[1]);
  if (!side) refuseFile(onLine(*line) + " should give the " + name + " as a whole number.");
  return static_cast<std::size_t>(std::min<std::int64_t>(*side, 1 << 30));
}

}  // namespace

bool isMovingAiMap(const Lines& lines) {
  const auto type = findHeading(lines, "type", 2);
  return (type != lines.end() && wordsOn(*type)[1] == "octile") ||
         (findHeading(lines, "map", 1) != lines.end() &&
          findHeading(lines, "height", 2) != lines.end());
}

ParsedMaze traceMovingAiMap(const Lines& lines) {
  const std::size_t height = sideOf(lines, "height");
  const std::size_t width = sideOf(lines, "width");
  ParsedMaze parsed(width, height, false);
  auto line = findHeading(lines, "map", 1);
  if (line == lines.end())
    refuseFile("This Moving AI map has no line \"map\" before its rows. The file may be cut off.");
  for (std::size_t y = 0; y < height; ++y) {
    if (++line == lines.end())
      refuseFile("The map stops after " + std::to_string(y) + " of its " + std::to_string(height) +
                 " rows, on line " + std::to_string(lines.back().number) +
                 ". The file may be cut off.");
    const std::size_t indent = line->text.find_first_not_of(U" \t");
    if (line->text.size() - indent != width) {
      refuseFile(onLine(*line) + " has " + std::to_string(line->text.size() - indent) +
                 " tiles, but the width is " + std::to_string(width) +
                 (line + 1 == lines.end() ? ". The file may be cut off." : "."));
    }
    for (std::size_t x = 0; x < width; ++x) {
      const char32_t c = line->text[indent + x];
      if (!isOneOf(c, U".@TGSOWtgsow"))
        refuseFile("The " + excerptOf({&c, 1}) + " at " + placeInText(line->number, indent + x) +
                   " is not a Moving AI tile: . G S @ O T or W.");
      parsed.setRock(x, y, isOneOf(c, U"@OTot"));
      if (isOneOf(c, U"Ww")) parsed.at(x, y) = Drawing::Tile::Water;
    }
  }
  if (++line != lines.end())
    parsed.notices.push_back(onLine(*line) + " and all after it are past the map's height.");
  parsed.source = "a Moving AI map";
  parsed.usualEnds = ParsedMaze::FirstAndLast;
  return parsed;
}

bool isScenarios(const Lines& lines) {
  const auto version = findHeading(lines, "version", 2);
  return version != lines.end() && (version + 1 == lines.end() || wordsOn(version[1]).size() >= 9);
}

std::vector<Scenario> readScenarios(const Lines& lines, const Drawing& map) {
  auto line = findHeading(lines, "version", 2);
  if (line == lines.end())
    refuseFile(
        "This is not a Moving AI scenario file, which starts with a line such as \"version 1\".");
  const Space& space = map.space();
  std::vector<Scenario> scenarios;
  while (++line != lines.end()) {
    // The map's name may have spaces in it, so the fields are counted from the end.
    const std::vector<std::string> words = wordsOn(*line);
    if (words.size() < 9)
      refuseFile(onLine(*line) + " of the scenarios has " + std::to_string(words.size()) +
                 " of its 9 fields. The file may be cut off.");
    constexpr int kParts = 10'000;
    std::array<std::uint32_t, 7> fields{};
    double length = 0;
    for (std::size_t i = 0; i < fields.size(); ++i) {
      const std::string& word = words[words.size() - fields.size() + i];
      const bool isLength = i + 1 == fields.size();
      const auto number =
          isLength ? numberIn(word.substr(0, std::min(word.find('.'), word.size()) + 5), kParts)
                   : numberIn(word);
      if (!number)
        refuseFile(onLine(*line) + " of the scenarios has \"" + word.substr(0, 30) +
                   "\" where a number should be.");
      fields[i] = static_cast<std::uint32_t>(std::min<std::int64_t>(*number, 1 << 30));
      length = static_cast<double>(*number) / kParts;
    }
    if (Size{fields[0], fields[1]} != space.size()) {
      refuseFile(onLine(*line) + " of the scenarios is for a map of " +
                 sizeText(Shape::Tile, {fields[0], fields[1]}) + ", but this one is " +
                 sizeText(Shape::Tile, space.size()) +
                 ". They are for another map, or for this one scaled to that size. "
                 "Clew does not scale maps, so open the copy that has that size, or the scenarios "
                 "made for this one.");
    }
    scenarios.push_back({{fields[2], fields[3]}, {fields[4], fields[5]}, length});
    for (const auto& [name, place] :
         {std::pair{"start", scenarios.back().start}, {"goal", scenarios.back().goal}}) {
      if (space.holds(place) && map.isFloor(space.cellAt(place))) continue;
      refuseFile(onLine(*line) + " of the scenarios has its " + name + ", " + placeText(place) +
                 (space.holds(place) ? ", on a wall." : ", outside the map."));
    }
  }
  return scenarios;
}

}  // namespace clew
