#include "io/read/symbols.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>

#include "base/text.hpp"
#include "io/read/legend.hpp"

namespace clew {
namespace {

constexpr std::size_t kMostSymbols = 255;

std::size_t lengthOfRow(const Symbols& symbols, std::size_t y) {
  std::size_t length = symbols.width;
  while (length > 0 && symbols.at(length - 1, y) == Symbols::kBlank) --length;
  return length;
}

/// Where floor is written out, all rows are as long. Where it is blank, only a maze with a wall
/// down its right side shows that its last row is short.
void requireWholeRows(const Symbols& symbols, bool floorIsBlank) {
  std::map<std::size_t, std::size_t> rowsByLength;
  for (std::size_t y = 0; y < symbols.height; ++y) ++rowsByLength[lengthOfRow(symbols, y)];
  const auto [usual, rows] = *std::ranges::max_element(
      rowsByLength, {}, [](const auto& entry) { return std::pair(entry.second, entry.first); });
  for (std::size_t y = floorIsBlank ? symbols.height - 1 : 0; y < symbols.height; ++y) {
    const std::size_t length = lengthOfRow(symbols, y);
    const bool fits = floorIsBlank ? length + 2 >= usual || rows + 3 < symbols.height || rows < 3
                                   : length == usual || length == 0;
    if (fits) continue;
    refuseFile("Line " + std::to_string(symbols.lineNumbers[y]) + " has " + std::to_string(length) +
               " tiles where the others have " + std::to_string(usual) +
               (y + 1 == symbols.height && length < usual ? ". The file may be cut off." : "."));
  }
}

}  // namespace

Symbols Symbols::gather(const Lines& lines, const std::function<void(const Visit&)>& forEach) {
  constexpr std::size_t kNone = std::numeric_limits<std::size_t>::max();
  std::array<std::size_t, 2> columns{kNone, 0};
  std::array<std::size_t, 2> rows{kNone, 0};
  forEach([&](std::size_t column, std::size_t line, std::u32string_view /*symbol*/) {
    columns = {std::min(columns[0], column), std::max(columns[1], column + 1)};
    rows = {std::min(rows[0], line), std::max(rows[1], line + 1)};
  });
  if (rows[0] == kNone) refuseFile("There is no maze in this file: all its cells are empty.");

  Symbols symbols;
  symbols.firstColumn = columns[0];
  symbols.width = columns[1] - columns[0];
  symbols.height = rows[1] - rows[0];
  // Text may yet turn out to have two characters to a tile.
  checkTracedSize(
      (symbols.width + 1) / 2 * std::uint64_t{symbols.height} > kMaxCells ? symbols.width : 1,
      symbols.height, false);
  symbols.cells.resize(symbols.width * symbols.height);
  for (std::size_t line = rows[0]; line < rows[1]; ++line)
    symbols.lineNumbers.push_back(lines[line].number);

  std::map<std::u32string, std::uint8_t, std::less<>> ids;
  forEach([&](std::size_t column, std::size_t line, std::u32string_view symbol) {
    auto found = ids.find(symbol);
    if (found == ids.end()) {
      if (ids.size() == kMostSymbols)
        refuseFile("There is no maze in this file: by " + placeInText(lines[line].number, column) +
                   " it has " + std::to_string(kMostSymbols) + " different symbols.");
      found = ids.emplace(symbol, static_cast<std::uint8_t>(symbols.names.size())).first;
      symbols.names.push_back(utf8Of(symbol.substr(0, 30)));
    }
    symbols.cells[(line - rows[0]) * symbols.width + column - columns[0]] = found->second;
  });
  return symbols;
}

void Symbols::dropEmptyRowsBetweenWalls() {
  std::vector<std::size_t> kept;
  std::size_t walled = 0;
  for (std::size_t y = 0; y < height; ++y) {
    if (lengthOfRow(*this, y) > 0) kept.push_back(y);
    walled += at(0, y) != kBlank ? 1U : 0U;
  }
  if (kept.size() == height || 4 * walled < 3 * kept.size()) return;
  for (std::size_t y = 0; y < kept.size(); ++y) {
    for (std::size_t x = 0; x < width; ++x) cells[y * width + x] = at(x, kept[y]);
    lineNumbers[y] = lineNumbers[kept[y]];
  }
  height = kept.size();
  cells.resize(width * height);
}

ParsedMaze traceSymbols(const Symbols& symbols, const Corrections& corrections) {
  ParsedMaze parsed(symbols.width, symbols.height, false);
  const Legend legend = legendOf(symbols, corrections.wall);
  requireWholeRows(symbols, legend.floorIsBlank);
  parsed.wall = legend.wall;
  parsed.wallChoices = legend.wallChoices;
  parsed.notices = legend.notices;

  for (std::uint32_t y = 0; y < symbols.height; ++y) {
    for (std::uint32_t x = 0; x < symbols.width; ++x) {
      const std::string& name = symbols.names[symbols.at(x, y)];
      switch (legend.meanings[symbols.at(x, y)]) {
        case Meaning::Floor: break;
        case Meaning::Wall: parsed.setRock(x, y, true); break;
        case Meaning::Start:
          if (parsed.starts.size() < 2)
            parsed.starts.push_back({{x, y}, name, symbols.where(x, y)});
          break;
        case Meaning::Goal: parsed.goals.push_back({{x, y}, name, {}}); break;
        case Meaning::Coin: parsed.coins.push_back({x, y}); break;
        case Meaning::Enemy: parsed.enemies.push_back({x, y}); break;
        case Meaning::Unknown:
          refuseFile("The \"" + name + "\" at " + symbols.where(x, y) + " is not a wall (" +
                     legend.wall +
                     "), floor, start or goal. Change it, or say which symbols are wall.");
      }
    }
  }
  return parsed;
}

}  // namespace clew
