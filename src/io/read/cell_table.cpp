#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "io/read/cell_walls.hpp"

namespace clew {
namespace {

/// Its two coordinates, and its four switches in the table's order.
struct CellLine {
  std::array<std::uint32_t, 2> place;
  unsigned switches;
};

/// What stands between any punctuation, up to a few more than a cell has.
std::vector<std::string> wordsOf(const Line& line) {
  constexpr std::size_t kLongestLine = 100;
  std::string text = lowerCased(utf8Of(std::u32string_view(line.text).substr(0, kLongestLine)));
  std::ranges::replace_if(
      text,
      [](char c) { return std::string_view(",;\t|()[]\"'").find(c) != std::string_view::npos; },
      ' ');
  std::vector<std::string> words = split(text, ' ');
  std::erase(words, "");
  return words;
}

std::optional<CellLine> cellOn(const Line& line) {
  const std::vector<std::string> words = wordsOf(line);
  if (words.size() != 6) return std::nullopt;
  const std::vector<std::uint32_t> place = numbersIn(words[0] + " " + words[1], ' ');
  if (place.empty()) return std::nullopt;
  CellLine cell{{place[0], place[1]}, 0};
  for (unsigned i = 0; i < 4; ++i) {
    const std::string& word = words[2 + i];
    if (word != "0" && word != "1" && word != "true" && word != "false") return std::nullopt;
    cell.switches |= (word == "1" || word == "true" ? 1U : 0U) << i;
  }
  return cell;
}

/// Without a header, it is a micromouse's .num file.
struct TableLayout {
  std::array<unsigned, 4> sides{0, 1, 2, 3};
  bool rowFirst = false;
  bool hasHeader = false;
  bool isPyamaze = false;
};

TableLayout layoutUnder(const Line& header) {
  const std::vector<std::string> words = wordsOf(header);
  TableLayout layout;
  if (words.size() != 5 && words.size() != 6) return layout;
  unsigned seen = 0;
  for (std::size_t i = 0; i < 4; ++i) {
    layout.sides[i] = sideNamed(words[words.size() - 4 + i]).value_or(4);
    seen |= 1U << layout.sides[i];
  }
  if (seen != 15) return {};
  return {layout.sides, !words[0].starts_with('x') && !words[0].starts_with("col"), true,
          words.size() == 5};
}

CellSides sidesOfTable(const std::vector<CellLine>& cells, const TableLayout& layout, Place first,
                       Size size, bool upwards) {
  CellSides sides(size.width, size.height);
  for (const CellLine& cell : cells) {
    const std::size_t y = cell.place[1] - first.y;
    std::uint8_t& bits =
        sides.bits[(upwards ? size.height - 1 - y : y) * size.width + cell.place[0] - first.x];
    for (unsigned i = 0; i < 4; ++i)
      bits |= static_cast<std::uint8_t>((cell.switches >> i & 1U) << layout.sides[i]);
  }
  return sides;
}

}  // namespace

std::optional<ParsedMaze> traceCellTable(const Lines& lines) {
  constexpr std::size_t kMostLinesAbove = 8;
  std::size_t first = 0;
  TableLayout layout;
  for (; first < std::min(lines.size(), kMostLinesAbove) && !cellOn(lines[first]); ++first) {
    if (!layout.hasHeader) layout = layoutUnder(lines[first]);
  }
  std::vector<CellLine> cells;
  Place least{UINT32_MAX, UINT32_MAX};
  Place most{0, 0};
  for (std::size_t i = first; i < lines.size(); ++i) {
    std::optional<CellLine> cell = cellOn(lines[i]);
    if (!cell && cells.empty()) break;
    if (!cell) continue;
    if (layout.rowFirst) std::swap(cell->place[0], cell->place[1]);
    least = {std::min(least.x, cell->place[0]), std::min(least.y, cell->place[1])};
    most = {std::max(most.x, cell->place[0]), std::max(most.y, cell->place[1])};
    cells.push_back(*cell);
  }
  if (cells.empty()) return std::nullopt;
  const Size size{most.x - least.x + 1, most.y - least.y + 1};
  const std::uint64_t whole = std::uint64_t{size.width} * size.height;
  // A maze that is six tiles wide has such lines too, but they do not count up.
  if (!layout.hasHeader && (cells.size() < 6 || cells.size() > whole ||
                            4 * cells.size() < 3 * whole || std::max(most.x, most.y) < 3 + least.x))
    return std::nullopt;
  if (cells.size() != whole)
    refuseFile("The table lists " + withCommas(cells.size()) + " cells, but their places need " +
               withCommas(whole) + ". The file may be cut off.");

  // Rows count up from the bottom or down from the top, whichever makes neighbours agree.
  const CellSides up = sidesOfTable(cells, layout, least, size, true);
  const CellSides down = sidesOfTable(cells, layout, least, size, false);
  const bool isUp = up.disagreements() < down.disagreements() + (layout.hasHeader ? 0 : 1);
  ParsedMaze parsed = traceCellSides(isUp ? up : down, "a table");
  if (layout.isPyamaze) parsed.usualEnds = ParsedMaze::LastAndFirst;
  if (!layout.hasHeader) parsed.usualEnds = ParsedMaze::Micromouse;
  return parsed;
}

}  // namespace clew
