#include "io/read/table.hpp"

#include <algorithm>
#include <vector>

#include "io/read/symbols.hpp"

namespace clew {
namespace {

using Values = std::vector<std::u32string_view>;

constexpr std::size_t kLeastLabels = 5;

bool isQuoted(std::u32string_view text) {
  return text.size() >= 2 && text.front() == text.back() && isOneOf(text.front(), U"\"'");
}

std::u32string_view trimmed(std::u32string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(U" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(U" \t") + 1);
}

/// Without quotes, and a whole number without the zeros that a spreadsheet may give it.
std::u32string_view plain(std::u32string_view value) {
  value = trimmed(value);
  if (isQuoted(value)) value = trimmed(value.substr(1, value.size() - 2));
  if (value.size() < 3 || !isDigit(value[0]) || !isOneOf(value[1], U".,eE")) return value;
  // NumPy writes 1.000000e+00.
  return value.find_first_not_of(U"0eE+", 2) == std::u32string_view::npos ? value.substr(0, 1)
                                                                          : value;
}

/// Spaces part values however many there are.
Values valuesOf(std::u32string_view text, char32_t separator) {
  Values values;
  bool quoted = false;
  for (std::size_t first = 0, i = 0; i <= text.size(); ++i) {
    quoted = quoted != (i < text.size() && text[i] == U'"');
    if (i < text.size() && (quoted || text[i] != separator)) continue;
    const std::u32string_view value = plain(text.substr(first, i - first));
    if (separator != U' ' || !value.empty()) values.push_back(value);
    first = i + 1;
  }
  return values;
}

/// Whether values count up, as the names of rows and columns do.
bool areLabels(const Values& values) {
  std::u32string run;
  for (const std::u32string_view value : values) {
    if (!value.empty() && run.size() < kLeastLabels) run += value.back();
  }
  const auto isNotNext = [](char32_t a, char32_t b) { return b != a + 1; };
  return run.size() == kLeastLabels && std::ranges::adjacent_find(run, isNotNext) == run.end();
}

bool isSpacedTable(const Lines& lines) {
  const std::size_t count = valuesOf(lines[lines.size() / 2].text, U' ').size();
  std::size_t alike = 0;
  for (const Line& line : lines) {
    const Values values = valuesOf(line.text, U' ');
    const auto isShort = [](std::u32string_view value) {
      return value.size() == 1 || value == U"-1" || value.back() > U'9';
    };
    const auto isRun = [](std::u32string_view value) {
      return value.size() > 1 && value[0] == value[1];
    };
    alike += values.size() == count && std::ranges::all_of(values, isShort) &&
                     std::ranges::none_of(values, isRun)
                 ? 1U
                 : 0U;
  }
  // Narrow line art has rows such as "|   |" and "+   +", beneath a ruled top.
  const bool isRuled = lines.size() > 1 && lines[0].text.find(U"--") != std::u32string::npos &&
                       lines[1].text.find(U'|') != std::u32string::npos;
  return count >= 2 && 4 * alike >= 3 * lines.size() && !isRuled &&
         std::ranges::none_of(lines[0].text,
                              [](char32_t c) { return c == U'|' || (c >= 0x2500 && c < 0x2580); });
}

/// What a pair of brackets holds is one row, unless it is a list of strings that each are one.
void addRows(const Line& held, Lines& rows) {
  const std::u32string_view text = trimmed(held.text);
  if (text.empty()) return;
  if (text.find(U',') == std::u32string_view::npos || isOneOf(text.front(), U"01") ||
      text.find_first_of(U"\"'", 1) < 4 ||
      text.find_first_of(U"\"'") == std::u32string_view::npos) {
    rows.push_back({std::u32string(text), held.number});
    return;
  }
  for (std::size_t first = text.find_first_of(U"\"'"), end = 0; first < text.size();
       first = text.find_first_of(U"\"'", end + 1)) {
    end = std::min(text.find(text[first], first + 1), text.size());
    const std::u32string_view quoted = text.substr(first + 1, end - first - 1);
    if (!trimmed(quoted).empty())
      rows.push_back({std::u32string(quoted), held.number + rows.size()});
  }
}

}  // namespace

Lines withoutBrackets(Lines lines) {
  const auto hasRow = [](const Line& line) {
    return line.text.find_first_of(U"[{(") < line.text.find_last_of(U"]})") &&
           line.text.find_first_of(U"]})") != std::u32string::npos;
  };
  const auto isDense = [&](const Line& line) {
    return hasRow(line) &&
           std::ranges::count_if(line.text, [](char32_t c) { return isOneOf(c, U"01\"'"); }) >= 2;
  };
  const auto isBracket = [](const Line& line) {
    return isOneOf(trimmed(line.text).front(), U"[]") || line.text.back() == U'[';
  };
  if (std::ranges::count_if(lines, isDense) * 2 < std::ssize(lines) &&
      std::ranges::count_if(lines, isBracket) < 2)
    return lines;

  // A row is what lies between an opening bracket and the next closing one, over any number of
  // lines.
  Lines rows;
  std::optional<Line> row;
  for (const Line& line : lines) {
    for (const char32_t c : line.text) {
      if (isOneOf(c, U"[{(")) {
        row = {{}, std::max(line.number, rows.empty() ? 0 : rows.back().number + 1)};
      } else if (row && isOneOf(c, U"]})")) {
        addRows(*row, rows);
        row.reset();
      } else if (row) {
        row->text += c;
      }
    }
    if (row) row->text += U' ';
  }
  if (row)
    refuseFile("The bracket on line " + std::to_string(row->number) +
               " is never closed. The file may be cut off.");
  // Sizes, as in int maze[9][9], and other arguments are not rows.
  const auto longest =
      std::ranges::max_element(rows, {}, [](const Line& one) { return one.text.size(); });
  const std::size_t least = longest == rows.end() ? 0 : longest->text.size() / 3;
  std::erase_if(rows, [&](const Line& one) {
    return one.text.size() <= least && one.text.find_first_of(U", ") == std::u32string::npos;
  });
  return rows.empty() ? lines : rows;
}

Lines withoutWrapping(Lines lines) {
  Lines rows;
  for (const Line& line : lines) {
    std::u32string_view text = line.text;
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
  return rows.empty() ? lines : rows;
}

std::optional<char32_t> separatorOf(const Lines& lines) {
  const auto linesWith = [&](std::u32string_view any) {
    return std::ranges::count_if(lines, [&](const Line& line) {
      return line.text.find_first_of(any) != std::u32string::npos;
    });
  };
  // A comma comes last, since with the others it may be a decimal mark.
  for (const std::u32string_view separator : {U";", U"\t", U","}) {
    if (2 * linesWith(separator) > std::ssize(lines)) return separator[0];
  }
  if (2 * std::min(linesWith(U"|"), linesWith(U"01")) > std::ssize(lines)) return U'|';
  return isSpacedTable(lines) ? std::optional(U' ') : std::nullopt;
}

ParsedMaze traceTable(const Lines& lines, char32_t separator, const Corrections& corrections) {
  const std::size_t firstRow = areLabels(valuesOf(lines[0].text, separator)) ? 1 : 0;
  Values firsts;
  for (std::size_t y = firstRow; y < std::min(lines.size(), firstRow + kLeastLabels); ++y) {
    const Values values = valuesOf(lines[y].text, separator);
    firsts.push_back(values.empty() ? U"" : values[0]);
  }
  const std::size_t firstColumn = areLabels(firsts) ? 1 : 0;

  const auto forEach = [&](const Symbols::Visit& visit) {
    for (std::size_t y = firstRow; y < lines.size(); ++y) {
      const Values values = valuesOf(lines[y].text, separator);
      for (std::size_t x = firstColumn; x < values.size(); ++x) {
        if (!values[x].empty()) visit(x, y, values[x]);
      }
    }
  };
  Symbols symbols = Symbols::gather(lines, forEach);
  symbols.dropEmptyRowsBetweenWalls();
  ParsedMaze parsed = traceSymbols(symbols, corrections);
  parsed.source = "a table";
  if (firstRow + firstColumn > 0)
    parsed.notices.emplace_back("The labels of its rows or columns are not part of the maze.");
  return parsed;
}

}  // namespace clew
