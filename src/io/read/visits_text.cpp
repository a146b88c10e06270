// Traces as programs print them: a table of coordinates, or places such as (3, 4) among words.

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "io/read/lines.hpp"
#include "io/read/visits.hpp"

namespace clew {
namespace {

using Entries = std::vector<WrittenVisits::Entry>;

constexpr std::string_view kBetweenValues = ",;\t\" ";
constexpr auto kColumnHeads = std::to_array<std::string_view>({"x", "col", "column", "c"});
constexpr auto kRowHeads = std::to_array<std::string_view>({"y", "row", "r"});
constexpr auto kPathWords = std::to_array<std::string_view>({"path", "solution", "route"});
constexpr auto kVisitWords =
    std::to_array<std::string_view>({"visit", "expan", "explor", "order", "pop"});
/// Places on lines about these are not visits.
constexpr auto kAsideWords = std::to_array<std::string_view>(
    {"start", "goal", "frontier", "queue", "stack", "push", "add", "neighb", "size"});

template <typename Words>
bool mentionsAny(std::string_view text, const Words& words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

std::vector<std::string_view> valuesIn(std::string_view line) {
  std::vector<std::string_view> values;
  for (std::size_t at = 0; (at = line.find_first_not_of(kBetweenValues, at)) < line.size();) {
    values.push_back(line.substr(at, line.find_first_of(kBetweenValues, at) - at));
    at += values.back().size();
  }
  return values;
}

std::optional<U32> coordinateIn(std::string_view value) {
  const std::optional<std::int64_t> number = numberIn(value.substr(value.find_last_of("=:") + 1));
  if (!number || *number < 0) return std::nullopt;
  return static_cast<U32>(std::min<std::int64_t>(*number, kNoCell - 1));
}

class TextReader {
 public:
  WrittenVisits read(std::string_view text) && {
    for (std::size_t at = 0; at < text.size(); ++number_) {
      const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
      readLine(lowerCased(std::string(text.substr(at, end - at))));
      at = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return std::move(written_);
  }

 private:
  void readLine(const std::string& line) {
    const std::vector<std::string_view> values = valuesIn(line);
    const bool hasWords = std::ranges::any_of(line, [](char c) { return c >= 'a' && c <= 'z'; });
    if (values.empty() || (hasWords && readHeader(values))) return;
    Entries entries = pairsInBrackets(line);
    if (entries.empty()) entries = pairInTable(values, line);
    const bool isOfVisits = hasWords && mentionsAny(line, kVisitWords);
    const bool isOfPath = hasWords && mentionsAny(line, kPathWords) && !isOfVisits;
    // A line such as "Path length: 12" is no heading.
    const bool isFigure = entries.empty() && line.find_first_of("0123456789") != std::string::npos;
    if (isFigure || (hasWords && !isOfVisits && !isOfPath && mentionsAny(line, kAsideWords)))
      return;
    if (isOfPath || isOfVisits) isInPath_ = isOfPath;
    if (isInPath_ && !written_.path) written_.path.emplace();
    Entries& list = isInPath_ && written_.path ? *written_.path : written_.visited;
    list.insert(list.end(), entries.begin(), entries.end());
  }

  bool readHeader(const std::vector<std::string_view>& values) {
    const auto columnAmong = [&](const auto& heads) {
      return static_cast<std::size_t>(std::ranges::find_first_of(values, heads) - values.begin());
    };
    const std::array columns{columnAmong(kColumnHeads), columnAmong(kRowHeads)};
    if (std::ranges::max(columns) == values.size() ||
        std::ranges::any_of(values, [](auto value) { return coordinateIn(value).has_value(); }))
      return false;
    columns_ = {std::ranges::min(columns), std::ranges::max(columns)};
    written_.isRowFirst = columns[1] < columns[0];
    return true;
  }

  Entries pairsInBrackets(std::string_view line) {
    Entries entries;
    for (std::size_t close = 0; (close = line.find_first_of(")]}", close + 1)) < line.size();) {
      const std::size_t open = line.find_last_of("([{)]}", close - 1);
      if (open == std::string_view::npos || !isOneOf(static_cast<char32_t>(line[open]), U"([{"))
        continue;
      const std::string inside =
          replacedAll(replacedAll(line.substr(open + 1, close - open - 1), "\"", ""), ": ", "=");
      const std::vector<std::string_view> values = valuesIn(inside);
      const auto first = values.size() == 2 ? coordinateIn(values[0]) : std::nullopt;
      const auto second = values.size() == 2 ? coordinateIn(values[1]) : std::nullopt;
      if (!first || !second) continue;
      entries.push_back({*first, *second});
      const std::string name = replacedAll(values[0].substr(0, values[0].find('=')), "'", "");
      if (std::ranges::count(kRowHeads, name) + std::ranges::count(kColumnHeads, name) > 0)
        written_.isRowFirst = std::ranges::count(kRowHeads, name) > 0;
    }
    return entries;
  }

  /// Without a header, a line's pair is its only two numbers.
  Entries pairInTable(const std::vector<std::string_view>& values, const std::string& line) const {
    std::vector<U32> numbers;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const std::optional<U32> number = coordinateIn(values[i]);
      if (number && (!columns_ || i == (*columns_)[0] || i == (*columns_)[1]))
        numbers.push_back(*number);
    }
    const bool isBare = numbers.size() == values.size();
    const bool isLabelled = values.size() == 3 && !coordinateIn(values[0]);
    if (numbers.size() == 2 && (isBare || isLabelled || columns_))
      return {{numbers[0], numbers[1]}};
    if (isBare && (numbers.size() > 2 || columns_))
      throw InputError("trace", "Line " + std::to_string(number_) + " of the trace, " +
                                    inQuotes(line) +
                                    ", is not one cell. If it has other columns, " +
                                    "name the two with a header such as step,x,y.");
    return {};
  }

  WrittenVisits written_;
  std::optional<std::array<std::size_t, 2>> columns_;
  bool isInPath_ = false;
  std::size_t number_ = 1;
};

}  // namespace

WrittenVisits visitsInText(std::string_view text) {
  return TextReader().read(text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text);
}

}  // namespace clew
