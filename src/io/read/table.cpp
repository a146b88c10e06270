#include "io/read/table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/read/csv.hpp"

namespace clew {
namespace {

using Values = std::vector<std::string>;

constexpr std::size_t kLeastLabels = 3;
/// So many that count up are labels wherever they begin.
constexpr std::size_t kSureLabels = 5;

bool isQuoted(std::u32string_view text) {
  return text.size() >= 2 && text.front() == text.back() && isOneOf(text.front(), U"\"'");
}

/// Spaces part values however many there are.
Values valuesOf(const Line& line, char separator) {
  const std::string text = utf8Of(line.text);
  Values values;
  for (const CsvField& field : csvFieldsOf(text, separator)) {
    if (separator != ' ' || !field.text.empty()) values.emplace_back(plainValue(field.text));
  }
  if (separator == '\t') values.resize(values.size() + line.spacesAfter);
  return values;
}

/// Whether values count up, as the names of rows and columns do.
bool areLabels(Values values) {
  std::erase(values, "");
  std::size_t run = values.empty() ? 0 : 1;
  while (run < std::min(values.size(), kSureLabels) &&
         values[run].back() == values[run - 1].back() + 1)
    ++run;
  const bool beginsAtFirst =
      run > 0 && std::string_view("01Aa").find(values[0].back()) != std::string_view::npos;
  // In a table of costs, a few may count up by chance.
  const bool goesOn = values.size() <= kSureLabels ||
                      values[0].size() != values[kSureLabels].size() ||
                      values[kSureLabels].back() == values[kSureLabels - 1].back() + 1;
  return (run == kSureLabels && goesOn) ||
         (run >= kLeastLabels && run == values.size() && beginsAtFirst);
}

bool isSpacedTable(const Lines& lines) {
  const std::size_t count = valuesOf(lines[lines.size() / 2], ' ').size();
  std::size_t alike = 0;
  // Blocks such as "### #" also have spaces between them.
  const auto isValue = [](const std::string& value) {
    const std::u32string text = charactersOf(value);
    if (text.size() <= 1 || value == "-1") return true;
    const bool isNumber = numberIn(value) && value[0] != '0' && text.size() == 2;
    return isNumber || (text.back() > U'9' && text[0] != text[1]);
  };
  const std::size_t step = 1 + lines.size() / 256;
  std::size_t looked = 0;
  for (std::size_t i = 0; i < lines.size(); i += step, ++looked) {
    const Values values = valuesOf(lines[i], ' ');
    alike += values.size() == count && std::ranges::all_of(values, isValue) ? 1U : 0U;
  }
  // Narrow line art has rows such as "|   |" and "+   +", beneath a ruled top.
  const bool isRuled = lines.size() > 1 && lines[0].text.find(U"--") != std::u32string::npos &&
                       lines[1].text.find(U'|') != std::u32string::npos;
  return count >= 2 && 4 * alike >= 3 * looked && !isRuled &&
         std::ranges::none_of(lines[0].text,
                              [](char32_t c) { return c == U'|' || (c >= 0x2500 && c < 0x2580); });
}

/// In a maze with a wall down its left side, an empty row is only a gap in the file.
void dropEmptyRowsBetweenWalls(Symbols& symbols) {
  std::vector<std::size_t> kept;
  std::size_t walled = 0;
  for (std::size_t y = 0; y < symbols.height; ++y) {
    if (symbols.lengthOfRow(y) > 0) kept.push_back(y);
    walled += symbols.at(0, y) != Symbols::kBlank ? 1U : 0U;
  }
  const bool isField = std::ranges::any_of(
      kept, [&](std::size_t y) { return 2 * symbols.lengthOfRow(y) < symbols.width; });
  if (kept.size() == symbols.height || 4 * walled < 3 * kept.size() || isField || kept.size() < 3)
    return;
  for (std::size_t y = 0; y < kept.size(); ++y) {
    for (std::size_t x = 0; x < symbols.width; ++x)
      symbols.cells[y * symbols.width + x] = symbols.at(x, kept[y]);
    symbols.lineNumbers[y] = symbols.lineNumbers[kept[y]];
  }
  symbols.resize({0, 0, static_cast<int>(kept.size()) - static_cast<int>(symbols.height), 0});
}

}  // namespace

std::string_view plainValue(std::string_view value) {
  if (value.size() >= 2 && value.front() == '\'' && value.back() == '\'')
    value = value.substr(1, value.size() - 2);
  if (value == " ") return {};
  if (value.size() < 2 || !isDigit(static_cast<char32_t>(value[0])) ||
      std::string_view(".,eE").find(value[1]) == std::string_view::npos)
    return value;
  // NumPy writes 1. and 1.000000e+00.
  const bool isWhole = value.find_first_not_of("0eE+", 2) == std::string_view::npos &&
                       (value.size() > 2 || value[1] == '.');
  return isWhole ? value.substr(0, 1) : value;
}

Lines withoutWrapping(Lines lines) {
  Lines rows;
  for (const Line& line : lines) {
    std::u32string_view text = line.text;
    if (text.find_first_of(U",;\t\"'") == std::u32string_view::npos) {
      rows.push_back(line);
      continue;
    }
    text = text.substr(0, text.find_last_not_of(U",; \t") + 1);
    const std::size_t first = std::min(text.find_first_not_of(U",;\t"), text.size());
    text.remove_prefix(first);
    if (isQuoted(trimmed(text)) &&
        trimmed(text).find(trimmed(text)[0], 1) == trimmed(text).size() - 1)
      text = trimmed(text).substr(1, trimmed(text).size() - 2);
    if (text.find_first_of(U",;\t") != std::u32string_view::npos) return lines;
    text = text.substr(0, text.find_last_not_of(U' ') + 1);
    if (!text.empty()) rows.push_back({std::u32string(text), line.number});
  }
  // A table of an open field may have one value to a row.
  const auto isTile = [](const Line& row) { return row.text.size() == 1; };
  return std::ranges::all_of(rows, isTile) ? lines : rows;
}

std::optional<char> separatorOf(const Lines& lines) {
  const auto linesWith = [&](std::u32string_view any) {
    return std::ranges::count_if(lines, [&](const Line& line) {
      return line.text.find_first_of(any) != std::u32string::npos;
    });
  };
  // A comma comes last, since with the others it may be a decimal mark.
  for (const std::u32string_view separator : {U";", U"\t", U","}) {
    if (2 * linesWith(separator) > std::ssize(lines)) return static_cast<char>(separator[0]);
  }
  if (2 * std::min(linesWith(U"|"), linesWith(U"01")) > std::ssize(lines)) return '|';
  return isSpacedTable(lines) ? std::optional(' ') : std::nullopt;
}

Symbols symbolsOfTable(const Lines& lines, char separator, std::vector<std::string>& notices) {
  const auto top = std::ranges::find_if(lines, [](const Line& line) {
    return line.text.find_first_not_of(U",;\t\" ") != std::u32string::npos;
  });
  const bool hasHeader = lines.end() - top > 1 && areLabels(valuesOf(*top, separator));
  const auto firstRow = static_cast<std::size_t>(hasHeader ? top - lines.begin() + 1 : 0);
  Values firsts;
  for (std::size_t y = firstRow; y < std::min(lines.size(), firstRow + kSureLabels + 1); ++y) {
    const Values values = valuesOf(lines[y], separator);
    firsts.push_back(values.empty() ? "" : values[0]);
  }
  const std::size_t firstColumn = areLabels(firsts) ? 1 : 0;
  if (firstRow + firstColumn > 0)
    notices.emplace_back("The labels of its rows or columns are not part of the maze.");

  SymbolRows rows;
  const auto addEmptyRows = [&](std::size_t count, std::size_t line) {
    for (std::size_t i = 0; i < count && separator == '\t'; ++i) rows.beginRow(line);
  };
  for (std::size_t y = firstRow; y < lines.size(); ++y) {
    addEmptyRows(lines[y].spaceLinesAbove, lines[y].number - 1);
    rows.beginRow(lines[y].number);
    const Values values = valuesOf(lines[y], separator);
    for (std::size_t x = firstColumn; x < values.size(); ++x) rows.add(values[x]);
  }
  addEmptyRows(lines.back().spaceLinesBelow, lines.back().number + 1);
  Symbols symbols = std::move(rows).finish();
  symbols.hasWholeRows = valuesOf(lines.back(), separator).size() - firstColumn == symbols.width;
  symbols.crop();
  dropEmptyRowsBetweenWalls(symbols);
  return symbols;
}

}  // namespace clew
