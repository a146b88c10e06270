#include "io/read/sheet.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "io/read/colour.hpp"
#include "io/read/symbol_maze.hpp"
#include "io/read/table.hpp"
#include "io/read/text_body.hpp"
#include "io/read/usual_symbols.hpp"

namespace clew {
namespace {

/// A fill goes through the reader of tables as one of Unicode's private characters.
constexpr char32_t kFirstFill = 0xe000;
constexpr int kAlikeFills = 8;
constexpr std::size_t kMostValuesOfMaze = 40;

bool isFilled(const SheetCell& cell) {
  return cell.fill && Rgb::of(*cell.fill).distanceTo({255, 255, 255}) > kAlikeFills;
}

/// Clears the values that say less than the fills do: all of them if they are all alike or only
/// number the cells, and one that has a fill of its own.
void clearIdleValues(std::vector<SheetCell>& cells) {
  std::map<std::string, std::size_t> values;
  std::map<std::uint32_t, std::size_t> fills;
  std::size_t filled = 0;
  for (const SheetCell& cell : cells) {
    if (!cell.value.empty()) ++values[cell.value];
    if (isFilled(cell)) ++fills[cell.fill.value_or(0)];
    filled += isFilled(cell) ? 1U : 0U;
  }
  const bool fillsTell = 10 * filled > cells.size() && (filled < cells.size() || fills.size() > 1);
  for (SheetCell& cell : cells) {
    const std::string word = usual::wordFor({cell.value});
    if (cell.value.empty() || (!numberIn(word) && (usual::isIn(usual::kStarts, word) ||
                                                   usual::isIn(usual::kGoals, word))))
      continue;
    const std::size_t count = values[cell.value];
    const bool isLabel = values.size() > kMostValuesOfMaze && word.size() <= 5;
    const bool isEverywhere = count > filled && 10 * count > 9 * cells.size();
    if ((fillsTell && (isLabel || isEverywhere)) ||
        (count > 3 && isFilled(cell) && fills[cell.fill.value_or(0)] == 1))
      cell.value.clear();
  }
}

/// As a table with tabs, from the first cell that is in use to the last.
Lines linesOfSheet(std::vector<SheetCell> cells, ColourKinds& colours) {
  for (SheetCell& cell : cells) {
    std::ranges::replace_if(
        cell.value, [](char c) { return (c >= 0 && c < ' ') || c == '"'; }, ' ');
    cell.value = utf8Of(trimmed(charactersOf(cell.value)));
  }
  clearIdleValues(cells);
  std::ranges::sort(cells, {},
                    [](const SheetCell& cell) { return std::tuple(cell.row, cell.column); });
  // A grid that touches the sheet's top or left is taken to begin at A1.
  const auto [first, last] = std::ranges::minmax(cells, {}, &SheetCell::column);
  const Place corner = first.column == 0 || cells.front().row == 0
                           ? Place{0, 0}
                           : Place{first.column, cells.front().row};
  checkTracedSize(std::size_t{last.column} - corner.x + 1,
                  std::size_t{cells.back().row} - corner.y + 1, false);

  std::string text;
  auto cell = cells.begin();
  for (std::uint32_t row = corner.y; cell != cells.end(); ++row, text += '\n') {
    for (std::uint32_t column = corner.x; column <= last.column; ++column) {
      if (column > corner.x) text += '\t';
      if (cell == cells.end() || cell->row != row || cell->column != column) continue;
      const bool showsFill = cell->value.empty() && isFilled(*cell);
      text += showsFill
                  ? utf8Of(std::u32string(1, kFirstFill + static_cast<char32_t>(colours.add(
                                                              Rgb::of(cell->fill.value_or(0))))))
                  : cell->value;
      while (cell != cells.end() && cell->row == row && cell->column == column) ++cell;
    }
  }
  Lines lines = linesOf(text);
  for (Line& line : lines) line.number += corner.y;
  return lines;
}

ParsedMaze traceSheet(const Sheet& sheet, const Corrections& corrections) {
  ColourKinds colours(kAlikeFills);
  Lines lines = sheet.cells.empty() ? Lines() : linesOfSheet(sheet.cells, colours);
  if (lines.empty()) refuseFile("The sheet has no values and no fills, so there is no maze in it.");
  Body body = bodyOf(std::move(lines));
  Symbols symbols = symbolsOfTable(body.lines, '\t', body.notices);
  for (Symbol& kind : symbols.kinds) {
    const std::u32string name = charactersOf(kind.name);
    if (name.size() != 1 || name[0] < kFirstFill || name[0] - kFirstFill >= colours.size())
      continue;
    const ColourKinds::Kind& fill = colours[name[0] - kFirstFill];
    kind = {fill.name, fill.colour.packed()};
  }
  ParsedMaze parsed = traceSymbols(std::move(symbols), "a sheet", corrections);
  parsed.notices.insert(parsed.notices.begin(), body.notices.begin(), body.notices.end());
  markHints(parsed, body.hints);
  return parsed;
}

/// A sheet that reads as a maze with walls comes before one that merely reads.
std::size_t likeliestSheet(const std::vector<Sheet>& sheets) {
  std::vector<std::tuple<bool, bool, std::size_t>> ranks;
  for (const Sheet& sheet : sheets) {
    try {
      const ParsedMaze parsed = traceSheet(sheet, {});
      ranks.emplace_back(!parsed.problem,
                         parsed.costs.empty() && (parsed.asLines || !parsed.wall.empty()),
                         parsed.tiles.size());
    } catch (const InputError&) {
      ranks.emplace_back(false, false, sheet.cells.empty() ? 0 : 1);
    }
  }
  return static_cast<std::size_t>(std::ranges::max_element(ranks) - ranks.begin());
}

}  // namespace

ParsedMaze traceWorkbook(const std::vector<Sheet>& sheets, const Corrections& corrections) {
  if (sheets.empty())
    refuseFile("The workbook has no values and no fills, so there is no maze in it.");
  std::vector<std::string> names;
  names.reserve(sheets.size());
  for (const Sheet& sheet : sheets) names.push_back(sheet.name);
  const std::size_t chosen = chooseLayer(
      names, sheets.size() == 1 || corrections.layer ? 0 : likeliestSheet(sheets), corrections);
  ParsedMaze parsed = traceSheet(sheets[chosen], corrections);
  noteLayers(parsed, std::move(names), chosen, "sheets");
  return parsed;
}

}  // namespace clew
