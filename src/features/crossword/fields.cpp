#include "features/crossword/fields.hpp"

#include <algorithm>
#include <utility>

namespace clew::crossword {
namespace {

constexpr std::size_t kNowhere = std::u32string_view::npos;
constexpr std::u32string_view kBlanks = U" \t";

std::size_t pastSpaces(std::u32string_view line, std::size_t at) {
  return std::min(line.find_first_not_of(U' ', at), line.size());
}

/// The length of the separator that starts at a place, or 0.
std::size_t separatorAt(std::u32string_view line, std::size_t at, Separator separator) {
  if (separator == Separator::None || at >= line.size()) return 0;
  if (separator == Separator::Space)
    return std::min(line.find_first_not_of(kBlanks, at), line.size()) - at;
  const std::size_t sign = pastSpaces(line, at);
  if (sign == line.size()) return 0;
  const std::size_t end = pastSpaces(line, sign + 1);
  const bool isSpaced = sign > at && (end > sign + 1 || end == line.size());
  const bool matches = separator == Separator::Dash
                           ? isSpaced && isOneOf(line[sign], U"-\u2013\u2014=")
                           : line[sign] == U"\t;,:"[static_cast<std::size_t>(separator)];
  return matches ? end - at : 0;
}

/// Takes a field in quotes, if one starts at a place and a separator or the end follows it.
bool takeQuoted(std::u32string_view line, std::size_t& at, Separator separator,
                std::u32string& text) {
  if (at >= line.size() || line[at] != U'"') return false;
  std::u32string inner;
  for (std::size_t i = at + 1; i < line.size(); ++i) {
    if (line[i] != U'"' || line.substr(i).starts_with(U"\"\"")) {
      inner += line[i];
      i += line[i] == U'"' ? 1U : 0U;
      continue;
    }
    if (i + 1 < line.size() && separatorAt(line, i + 1, separator) == 0) return false;
    at = i + 1;
    text = std::move(inner);
    return true;
  }
  return false;
}

/// The length of "12. ", "3) " or a bullet at the start of a line, or 0.
std::size_t numberingOf(std::u32string_view line) {
  const std::size_t first = line.find_first_not_of(U" (");
  const std::size_t sign = line.find_first_not_of(U"0123456789", first);
  if (sign == kNowhere || sign + 1 == line.size()) return 0;
  const bool isNumber = sign > first && isOneOf(line[sign], U".) ") && !isDigit(line[sign + 1]);
  const bool isBullet =
      sign == first && isOneOf(line[sign], U"-*\u2022\u2013") && isOneOf(line[sign + 1], kBlanks);
  return isNumber || isBullet ? line.find_first_not_of(U" \t-\u2013", sign + 1) : 0;
}

/// Whether a line ends inside a quoted field of a table.
bool isOpenEnded(std::u32string_view line) {
  if (std::ranges::count(line, U'"') % 2 == 0) return false;
  return line.starts_with(U'"') ||
         std::ranges::any_of(std::array{U",\"", U";\"", U"\t\""}, [&](const char32_t* opening) {
           return line.find(opening) != kNowhere;
         });
}

}  // namespace

Fields fieldsOf(std::u32string_view line, Separator separator) {
  Fields fields;
  std::u32string before;
  for (std::size_t at = pastSpaces(line, 0); at < line.size();) {
    Field field{{}, std::move(before)};
    // After the first space all is clue, quotes and all.
    const bool isRest = separator == Separator::Space && !fields.empty();
    const Separator until = isRest ? Separator::None : separator;
    if (!takeQuoted(line, at, until, field.text)) {
      while (at < line.size() && separatorAt(line, at, until) == 0) {
        field.text += line[at];
        at = line[at] == U' ' ? pastSpaces(line, at) : at + 1;
      }
    }
    before = line.substr(at, separatorAt(line, at, until));
    at += before.size();
    fields.push_back(std::move(field));
  }
  while (!fields.empty() && fields.back().text.empty()) fields.pop_back();
  return fields;
}

std::u32string joined(const Fields& fields, std::size_t first, std::size_t last) {
  std::u32string text;
  for (std::size_t i = first; i <= last && i < fields.size(); ++i)
    text += (i == first ? U"" : fields[i].before) + fields[i].text;
  return text;
}

std::size_t wordsIn(std::u32string_view text) {
  std::size_t words = 0;
  for (std::size_t i = 0; i < text.size(); ++i)
    words += text[i] != U' ' && (i == 0 || text[i - 1] == U' ') ? 1U : 0U;
  return words;
}

Lines tidied(Lines lines) {
  constexpr std::size_t kLongestField = 5;
  Lines kept;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Line line = lines[i];
    for (std::size_t next = i + 1;
         isOpenEnded(line.text) && next < std::min(lines.size(), i + kLongestField); ++next) {
      if (std::ranges::count(lines[next].text, U'"') % 2 == 0) continue;
      while (i < next) line.text += U' ' + lines[++i].text;
    }
    const bool isHint =
        (kept.empty() && line.text.starts_with(U"sep=")) || line.text.starts_with(U"```");
    if (!isHint && line.text.find_first_not_of(U" \t,;\"") != kNowhere)
      kept.push_back(std::move(line));
  }
  const auto isNumbered = [](const Line& line) {
    return numberingOf(line.text) > 0 && numberingOf(line.text) != kNowhere;
  };
  if (2 * std::ranges::count_if(kept, isNumbered) <= std::ssize(kept)) return kept;
  for (Line& line : kept) line.text.erase(0, isNumbered(line) ? numberingOf(line.text) : 0);
  return kept;
}

Separator likelySeparator(const Lines& lines) {
  // Clues have punctuation too. The separator is on most lines, and cuts off the shortest answers.
  const std::size_t body = std::max<std::size_t>(lines.size(), 2) - 1;
  Separator best = Separator::None;
  std::pair<std::size_t, std::ptrdiff_t> bestRank{};
  for (const Separator separator : {Separator::Tab, Separator::Semicolon, Separator::Comma,
                                    Separator::Colon, Separator::Dash}) {
    std::size_t split = 0;
    std::array<std::ptrdiff_t, 2> ends{};
    for (const Line& line : lines) {
      const Fields fields = fieldsOf(line.text, separator);
      if (fields.size() < 2) continue;
      ++split;
      ends[0] += std::ssize(fields.front().text);
      ends[1] += 2 * std::ssize(fields.back().text);
    }
    const std::pair rank{std::min(split, body), -std::ranges::min(ends)};
    if (2 * split < body + (separator == Separator::Tab ? 0 : 1) || split == 0 || rank <= bestRank)
      continue;
    if (separator == Separator::Tab) return separator;
    best = separator;
    bestRank = rank;
  }
  if (best != Separator::None) return best;
  const auto having = [&](std::size_t words) {
    return static_cast<std::size_t>(std::ranges::count_if(
        lines, [&](const Line& line) { return wordsIn(line.text) >= words; }));
  };
  return 5 * having(2) >= 4 * body && 2 * having(3) >= body ? Separator::Space : Separator::None;
}

}  // namespace clew::crossword
