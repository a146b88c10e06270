#include "io/read/sheet.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "io/read/parsed_maze.hpp"

namespace clew {
namespace {

constexpr std::uint32_t kDarkLevel = 110;
/// The commonest fill is wall unless it is about as light as this.
constexpr std::uint32_t kPaleLevel = 200;
/// Rarer fills than this are markers, whatever their colour.
constexpr std::size_t kLeastWalls = 4;

std::uint32_t levelOf(std::uint32_t colour) {
  return (3 * (colour >> 16U & 255U) + 6 * (colour >> 8U & 255U) + (colour & 255U)) / 10;
}

/// The fills that are wall, if fills are how the walls are drawn.
std::vector<std::uint32_t> wallFillsOf(const std::vector<SheetCell>& cells) {
  std::map<std::uint32_t, std::size_t> counts;
  std::size_t values = 0;
  for (const SheetCell& cell : cells) {
    if (cell.fill && levelOf(*cell.fill) < kPaleLevel) ++counts[*cell.fill];
    values += cell.value.empty() ? 0U : 1U;
  }
  std::size_t most = 0;
  for (const auto& [fill, count] : counts) most = std::max(most, count);
  std::vector<std::uint32_t> fills;
  for (const auto& [fill, count] : counts) {
    if (count >= kLeastWalls && most > 2 * values &&
        (count == most || levelOf(fill) < kDarkLevel / 2 ||
         (levelOf(fill) < kDarkLevel && 4 * count > most)))
      fills.push_back(fill);
  }
  return fills;
}

}  // namespace

Lines linesOfSheet(std::vector<SheetCell> cells) {
  const std::vector<std::uint32_t> wallFills = wallFillsOf(cells);
  for (SheetCell& cell : cells) {
    std::ranges::replace_if(
        cell.value, [](char c) { return (c >= 0 && c < ' ') || c == '"'; }, ' ');
    if (cell.value.empty() && cell.fill && std::ranges::count(wallFills, *cell.fill) > 0)
      cell.value = "\u2588";
  }
  std::erase_if(cells, [](const SheetCell& cell) { return linesOf(cell.value).empty(); });
  if (cells.empty())
    refuseFile("The sheet has no values and no dark fills, so there is no maze in it.");
  std::ranges::sort(cells, {},
                    [](const SheetCell& cell) { return std::tuple(cell.row, cell.column); });
  const std::size_t columns =
      std::size_t{std::ranges::max(cells, {}, &SheetCell::column).column} + 1;
  checkTracedSize(columns, std::size_t{cells.back().row} - cells.front().row + 1, false);

  Lines lines;
  std::size_t column = 0;
  for (const SheetCell& cell : cells) {
    while (lines.empty() || lines.back().number <= cell.row) {
      lines.push_back({U"\t", lines.empty() ? std::size_t{cell.row} + 1 : lines.back().number + 1});
      column = 0;
    }
    std::u32string& text = lines.back().text;
    text.insert(text.size() - 1,
                std::u32string(cell.column - std::exchange(column, cell.column), U'\t') +
                    linesOf(cell.value)[0].text);
  }
  return lines;
}

}  // namespace clew
