#include "io/read/symbol_maze.hpp"

#include <algorithm>
#include <map>

#include "io/read/cell_walls.hpp"
#include "io/read/grid_shape.hpp"
#include "io/read/lines.hpp"

namespace clew {
namespace {

bool isFloorBlank(const Legend& legend) {
  const std::size_t blanks = legend.rows[Symbols::kBlank].count;
  return legend.rows[Symbols::kBlank].role.kind != SymbolRole::Wall &&
         std::ranges::none_of(legend.rows, [&](const LegendRow& row) {
           return row.role.kind == SymbolRole::Floor && row.role.cost == 1 &&
                  row.count > 2 * blanks && row.count > 3;
         });
}

bool hasInnerBlank(const Symbols& symbols) {
  for (std::size_t i = 1; i < symbols.cells.size(); ++i) {
    if (symbols.cells[i - 1] == Symbols::kBlank && symbols.cells[i] != Symbols::kBlank &&
        i % symbols.width != 0)
      return true;
  }
  return false;
}

/// Where floor is written out, all lines are as long. Where it is blank, only a maze with a wall
/// down its right side shows that its last line is short.
void requireWholeLines(const Symbols& symbols, bool floorIsBlank) {
  std::map<std::size_t, std::size_t> rowsByLength;
  for (std::size_t y = 0; y < symbols.height; ++y) ++rowsByLength[symbols.lengthOfRow(y)];
  const auto [usual, rows] = *std::ranges::max_element(
      rowsByLength, {}, [](const auto& entry) { return std::pair(entry.second, entry.first); });
  for (std::size_t y = floorIsBlank ? symbols.height - 1 : 0; y < symbols.height; ++y) {
    const std::size_t length = symbols.lengthOfRow(y);
    const bool fits = floorIsBlank ? symbols.hasWholeRows || length + 2 >= usual ||
                                         rows + 3 < symbols.height || rows < 3
                                   : length == usual || length == 0;
    if (fits) continue;
    throw InputError(
        "edges",
        "Line " + std::to_string(symbols.lineNumbers[y]) + " has " + std::to_string(length) +
            " tiles where the others have " + std::to_string(usual) +
            (y + 1 == symbols.height && length < usual ? ". The file may be cut off." : "."));
  }
}

/// Blank rows and columns are floor on a side where the maze has no wall, and margin where it has.
Edges floorAround(const Symbols& symbols, const Legend& legend) {
  if (!isFloorBlank(legend)) return {};
  SymbolSet walls;
  for (std::size_t kind = 0; kind < legend.rows.size(); ++kind)
    walls[kind] = legend.rows[kind].role.kind == SymbolRole::Wall;
  Edges floor = symbols.blankAround;
  std::array<bool, 4> isWalled{};
  for (std::size_t side = 0; side < floor.size(); ++side)
    isWalled[side] = isSideOf(symbols, side, walls);
  // One straight wall on its own encloses nothing.
  for (std::size_t side = 0; side < floor.size(); ++side) {
    if (isWalled[side] && (isWalled[(side + 1) % 4] || isWalled[(side + 3) % 4])) floor[side] = 0;
  }
  return floor;
}

void place(ParsedMaze& parsed, const Symbols& symbols, Place tile) {
  const LegendRow& row = parsed.legend[symbols.at(tile.x, tile.y)];
  const std::string name = (row.symbol.colour ? "in " : "") + row.symbol.name;
  if (row.role.cost > 1) parsed.setCost(tile, row.role.cost);
  switch (row.role.kind) {
    case SymbolRole::Floor:
    case SymbolRole::Wall: break;
    case SymbolRole::Start:
      if (parsed.starts.size() < 2)
        parsed.starts.push_back({tile, name, symbols.where(tile.x, tile.y)});
      break;
    case SymbolRole::Goal: parsed.goals.push_back({tile, name, {}}); break;
    case SymbolRole::Coin: parsed.coins.push_back(tile); break;
    case SymbolRole::Enemy: parsed.enemies.push_back(tile); break;
  }
}

}  // namespace

ParsedMaze traceSymbols(Symbols symbols, const std::string& source,
                        const Corrections& corrections) {
  symbols.crop();
  if (!corrections.wall && corrections.legend.empty()) {
    if (std::optional<ParsedMaze> cells = traceWallBits(symbols, source)) return std::move(*cells);
  }
  Legend legend = legendOf(symbols, corrections);
  const Edges floor = floorAround(symbols, legend);

  // What is taken away may have misled the legend, but what is added must not.
  Edges less{};
  Edges more{};
  for (std::size_t side = 0; side < floor.size(); ++side) {
    const int change = floor[side] + corrections.edges[side];
    (change < 0 ? less : more)[side] = change;
  }
  std::optional<InputError> problem;
  try {
    symbols.resize(less);
    if (less != Edges{}) legend = legendOf(symbols, corrections);
    if (!symbols.lineNumbers.empty() && (floor[1] == 0 || !isFloorBlank(legend)))
      requireWholeLines(symbols, isFloorBlank(legend) || hasInnerBlank(symbols));
  } catch (const InputError& error) {
    problem = error;
  }
  const std::size_t before = symbols.cells.size();
  symbols.resize(more);
  legend.rows[Symbols::kBlank].count += symbols.cells.size() - before;

  ParsedMaze parsed(symbols.width, symbols.height, false);
  parsed.source = source;
  parsed.wall = legend.walls();
  parsed.legend = std::move(legend.rows);
  parsed.notices = std::move(legend.notices);
  parsed.problem = legend.problem ? legend.problem : problem;
  parsed.origin = {symbols.left, symbols.top};
  if (floor != Edges{} && corrections.edges == Edges{})
    parsed.notices.emplace_back(
        "The empty rows or columns at its edge are floor, since no wall closes it there. "
        "The other reading takes them for a margin.");
  for (std::uint32_t y = 0; y < symbols.height; ++y) {
    for (std::uint32_t x = 0; x < symbols.width; ++x) {
      const SymbolRole role = parsed.legend[symbols.at(x, y)].role;
      if (role.kind == SymbolRole::Wall) {
        parsed.setRock(x, y, true);
      } else if (role.kind != SymbolRole::Floor || role.cost > 1) {
        place(parsed, symbols, {x, y});
      }
    }
  }
  std::erase_if(parsed.legend, [](const LegendRow& row) { return row.count == 0; });
  return parsed;
}

}  // namespace clew
