#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "io/read/cell_walls.hpp"
#include "io/read/csv.hpp"
#include "io/read/table.hpp"

namespace clew {
namespace {

/// Its column and row, and its four switches as CellSides has them.
struct CellLine {
  std::array<std::uint32_t, 2> place;
  unsigned switches;
};

/// Without a header, it is a micromouse's .num file.
struct TableLayout {
  /// The columns of the place and then of the north, east, south and west, if a header names them.
  std::vector<std::size_t> columns;
  char separator = ' ';
  bool rowFirst = false;

  bool hasHeader() const { return !columns.empty(); }
  /// It has the place in one column.
  bool isPyamaze() const { return columns.size() == 5; }
};

constexpr std::size_t kLongestLine = 400;

std::string textOn(const Line& line) {
  return lowerCased(utf8Of(std::u32string_view(line.text).substr(0, kLongestLine)));
}

/// What stands between any punctuation.
std::vector<std::string> wordsIn(std::string text) {
  std::ranges::replace_if(
      text,
      [](char c) { return std::string_view(",;\t|()[]\"'").find(c) != std::string_view::npos; },
      ' ');
  std::vector<std::string> words = split(text, ' ');
  std::erase(words, "");
  return words;
}

std::vector<std::string> fieldsIn(const std::string& text, char separator) {
  if (separator == ' ') return wordsIn(text);
  std::vector<std::string> fields;
  for (CsvField& field : csvFieldsOf(text, separator)) fields.push_back(std::move(field.text));
  return fields;
}

TableLayout layoutUnder(const Line& header) {
  constexpr auto kPlaces = std::to_array<std::string_view>(
      {"cell", "position", "x", "y", "row", "col", "column", "r", "c", "i", "j"});
  const std::string text = textOn(header);
  const std::size_t separatorAt = text.find_first_of(",;\t|");
  TableLayout layout;
  layout.separator = separatorAt == std::string::npos ? ' ' : text[separatorAt];
  const std::vector<std::string> names = fieldsIn(text, layout.separator);
  std::array<std::optional<std::size_t>, 4> sides;
  std::vector<std::size_t> others;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (const std::optional<unsigned> side = sideNamed(names[i])) {
      sides[*side] = i;
    } else if (!names[i].empty()) {
      (std::ranges::count(kPlaces, names[i]) > 0 ? layout.columns : others).push_back(i);
    }
  }
  if (layout.columns.empty()) layout.columns = others;
  if (layout.columns.empty() || layout.columns.size() > 2) return {};
  const std::string& first = names[layout.columns[0]];
  layout.rowFirst = !first.starts_with('x') && !first.starts_with("col") && first != "c";
  for (const std::optional<std::size_t> side : sides) {
    if (!side) return {};
    layout.columns.push_back(*side);
  }
  return layout;
}

/// A place that is not in quotes takes two fields.
std::string namedPartOf(const std::string& text, const TableLayout& layout) {
  std::vector<std::string> fields = fieldsIn(text, layout.separator);
  const std::size_t place = layout.columns[0];
  if (layout.isPyamaze() && place + 1 < fields.size() && wordsIn(fields[place]).size() == 1) {
    fields[place] += ' ' + fields[place + 1];
    fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(place) + 1);
  }
  std::string named;
  for (const std::size_t column : layout.columns) {
    if (column < fields.size()) named.append(plainValue(fields[column])) += ' ';
  }
  return named;
}

std::optional<CellLine> cellOn(const Line& line, const TableLayout& layout) {
  const std::vector<std::string> words =
      wordsIn(layout.hasHeader() ? namedPartOf(textOn(line), layout) : textOn(line));
  if (words.size() != 6) return std::nullopt;
  const std::vector<std::uint32_t> place = numbersIn(words[0] + " " + words[1], ' ');
  if (place.empty()) return std::nullopt;
  CellLine cell{{place[0], place[1]}, 0};
  if (layout.rowFirst) std::swap(cell.place[0], cell.place[1]);
  for (unsigned i = 0; i < 4; ++i) {
    const std::string& word = words[2 + i];
    if (word != "0" && word != "1" && word != "true" && word != "false") return std::nullopt;
    cell.switches |= (word == "1" || word == "true" ? 1U : 0U) << i;
  }
  return cell;
}

CellSides sidesOfTable(const std::vector<CellLine>& cells, Place first, Size size, bool upwards) {
  CellSides sides(size.width, size.height);
  for (const CellLine& cell : cells) {
    const std::size_t y = cell.place[1] - first.y;
    sides.bits[(upwards ? size.height - 1 - y : y) * size.width + cell.place[0] - first.x] =
        static_cast<std::uint8_t>(cell.switches);
  }
  return sides;
}

}  // namespace

std::optional<ParsedMaze> traceCellTable(const Lines& lines) {
  constexpr std::size_t kMostLinesAbove = 8;
  std::size_t first = 0;
  TableLayout layout;
  for (; first < std::min(lines.size(), kMostLinesAbove) && !cellOn(lines[first], layout);
       ++first) {
    if (!layout.hasHeader()) layout = layoutUnder(lines[first]);
  }
  std::vector<CellLine> cells;
  Place least{UINT32_MAX, UINT32_MAX};
  Place most{0, 0};
  const Line* stray = nullptr;
  for (std::size_t i = first; i < lines.size(); ++i) {
    std::optional<CellLine> cell = cellOn(lines[i], layout);
    if (!cell && cells.empty()) break;
    if (!cell && stray == nullptr &&
        lines[i].text.find_first_of(U"0123456789") != std::u32string::npos)
      stray = &lines[i];
    if (!cell) continue;
    least = {std::min(least.x, cell->place[0]), std::min(least.y, cell->place[1])};
    most = {std::max(most.x, cell->place[0]), std::max(most.y, cell->place[1])};
    cells.push_back(*cell);
  }
  if (cells.empty()) return std::nullopt;
  const Size size{most.x - least.x + 1, most.y - least.y + 1};
  const std::uint64_t whole = std::uint64_t{size.width} * size.height;
  // A maze that is six tiles wide has such lines too, but they do not count up.
  if (!layout.hasHeader() &&
      (cells.size() < 6 || cells.size() > whole || 4 * cells.size() < 3 * whole ||
       std::max(most.x, most.y) < 3 + least.x))
    return std::nullopt;
  if (cells.size() < whole && stray != nullptr)
    refuseFile("Line " + std::to_string(stray->number) + ", " + excerptOf(stray->text) +
               ", does not give a cell's place and a 0 or 1 for each of its four sides.");
  if (cells.size() != whole)
    refuseFile("The table lists " + withCommas(cells.size()) + " cells, but their places need " +
               withCommas(whole) + ". The file may be cut off.");

  // Rows count up from the bottom or down from the top, whichever makes neighbours agree.
  const CellSides up = sidesOfTable(cells, least, size, true);
  const CellSides down = sidesOfTable(cells, least, size, false);
  const bool isUp = up.disagreements() < down.disagreements() + (layout.hasHeader() ? 0 : 1);
  ParsedMaze parsed = traceCellSides(isUp ? up : down, "a table");
  if (layout.isPyamaze()) parsed.usualEnds = ParsedMaze::LastAndFirst;
  if (!layout.hasHeader()) parsed.usualEnds = ParsedMaze::Micromouse;
  return parsed;
}

}  // namespace clew
