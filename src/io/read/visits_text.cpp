// Traces as programs print them: a table of coordinates, or places such as (3, 4) among words.

#include <algorithm>
#include <array>
#include <utility>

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
constexpr auto kArrivalWords = std::to_array<std::string_view>({"reach", "found"});
constexpr auto kOriginWords = std::to_array<std::string_view>({"from", "parent", "via"});
/// Places that follow these are not visits.
constexpr auto kAsideWords = std::to_array<std::string_view>(
    {"start", "goal", "frontier", "queue", "stack", "push", "add", "neighb", "size"});

template <typename Words>
bool mentionsAny(std::string_view text, const Words& words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

bool hasWords(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

std::string_view lastWordOf(std::string_view text) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
  text = text.substr(0, text.find_last_of(kLetters) + 1);
  return text.substr(text.find_last_not_of(kLetters) + 1);
}

/// Nothing, if the words are about neither the path nor the visits.
std::optional<bool> isOfPath(std::string_view words) {
  if (mentionsAny(words, kVisitWords)) return false;
  return mentionsAny(words, kPathWords) ? std::optional(true) : std::nullopt;
}

/// NumPy prints 3 as np.int64(3).
std::string withoutNumPy(std::string line) {
  for (std::size_t at = 0; (at = line.find("np.int", at)) != std::string::npos; ++at) {
    const std::size_t open = line.find('(', at);
    const std::size_t close = line.find(')', open);
    if (close == std::string::npos) break;
    std::fill(&line[at], &line[open + 1], ' ');
    line[close] = ' ';
  }
  return line;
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
      readLine(withoutNumPy(lowerCased(std::string(text.substr(at, end - at)))));
      at = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return std::move(written_);
  }

 private:
  /// A place, with the words that lead up to it.
  struct Mention {
    WrittenVisits::Entry entry;
    std::string_view before;
  };

  void readLine(const std::string& line) {
    const std::vector<std::string_view> values = valuesIn(line);
    if (values.empty() || (hasWords(line) && readHeader(values))) return;
    std::vector<Mention> mentions = pairsInBrackets(line);
    if (mentions.empty()) {
      for (const WrittenVisits::Entry entry : pairInTable(values, line))
        mentions.push_back({entry, ""});
    }
    if (mentions.size() == 1 && !hasWords(mentions[0].before)) mentions[0].before = line;
    // A line such as "Path length: 12" is no heading.
    if (mentions.empty() && line.find_first_of("0123456789") == std::string::npos)
      isInPath_ = isOfPath(line).value_or(isInPath_);
    // A bare list that goes back to the first visit is the path.
    if (mentions.size() > 1 && !hasWords(line) && !written_.visited.empty() &&
        mentions[0].entry == written_.visited[0])
      isInPath_ = true;
    take(mentions, line.ends_with(':'));
  }

  void take(const std::vector<Mention>& mentions, bool isHeading) {
    bool inPath = isInPath_;
    bool isAside = false;
    bool hasOrigin = false;
    for (const auto& [entry, before] : mentions) {
      if (hasWords(before)) {
        const std::optional<bool> ofPath = isOfPath(before);
        inPath = ofPath.value_or(inPath);
        if (isHeading) isInPath_ = inPath;
        const bool isArrival = !ofPath && before.find("goal") != std::string_view::npos &&
                               mentionsAny(before, kArrivalWords);
        isAside = ofPath || isArrival ? false : isAside || mentionsAny(before, kAsideWords);
        // As in "the path from A to B", and "visiting A from B".
        const bool isOrigin = std::ranges::count(kOriginWords, lastWordOf(before)) > 0;
        const bool isEnd =
            std::exchange(hasOrigin, isOrigin) && inPath && lastWordOf(before) == "to";
        if (isOrigin || isEnd) continue;
        if (isArrival &&
            (inPath || (!written_.visited.empty() && written_.visited.back() == entry)))
          continue;
      }
      if (isAside) continue;
      isInPath_ = inPath;
      if (inPath && !written_.path) written_.path.emplace();
      (inPath && written_.path ? *written_.path : written_.visited).push_back(entry);
    }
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

  std::vector<Mention> pairsInBrackets(std::string_view line) {
    std::vector<Mention> mentions;
    std::size_t last = 0;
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
      mentions.push_back({{*first, *second}, line.substr(last, open - last)});
      last = close + 1;
      const std::string name = replacedAll(values[0].substr(0, values[0].find('=')), "'", "");
      if (std::ranges::count(kRowHeads, name) + std::ranges::count(kColumnHeads, name) > 0)
        written_.isRowFirst = std::ranges::count(kRowHeads, name) > 0;
    }
    return mentions;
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
