#include "features/crossword/fields.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "io/read/csv.hpp"

namespace clew::crossword {
namespace {

constexpr std::size_t kNowhere = std::string::npos;
/// More words than this are seldom an answer.
constexpr std::size_t kWordsOfAnswer = 3;

/// Each is where a separator begins and ends.
using Cuts = std::vector<std::pair<std::size_t, std::size_t>>;

Cuts cutsAt(const std::string& line, std::initializer_list<std::string_view> signs) {
  Cuts cuts;
  for (std::size_t at = 1; at < line.size(); ++at) {
    for (const std::string_view sign : signs) {
      if (!std::string_view(line).substr(at).starts_with(sign)) continue;
      cuts.emplace_back(at, at + sign.size());
      at += sign.size() - 1;
      break;
    }
  }
  return cuts;
}

/// A dash with spaces round it, or failing that one with fewer, or an arrow. A bare hyphen must
/// begin a clue.
Cuts cutsAtDashes(const std::string& line) {
  const bool isSpaced = !cutsAt(line + ' ', {" - ", " – ", " — ", " -- "}).empty();
  Cuts cuts = isSpaced ? cutsAt(line + ' ', {" - ", " – ", " — ", " -- ", " = "})
                       : cutsAt(line, {" ->", "->", "=>", "→", "—", "–", "--", "- ", " -", "="});
  if (!cuts.empty()) return cuts;
  for (const auto& [from, to] : cutsAt(line, {"-"})) {
    if (line[to] >= 'A' && line[to] <= 'Z' && wordsIn(line.substr(to)) > 2 &&
        wordsIn(line.substr(0, from)) <= 2)
      return {{from, to}};
  }
  return {};
}

/// The first space, unless several after a short answer line up the clues.
std::size_t widestGapIn(const std::string& line) {
  const std::size_t wide = line.find("   ");
  const bool linesUp =
      wide != kNowhere && wide > 0 && wordsIn(line.substr(0, wide)) <= kWordsOfAnswer;
  return linesUp ? wide : line.find_first_of(" \t");
}

Cuts cutsOf(const std::string& line, Separator separator) {
  if (separator == Separator::Dash) return cutsAtDashes(line);
  // The question keeps its mark.
  const std::size_t at = separator == Separator::Question ? line.rfind('?') : widestGapIn(line);
  if (at == kNowhere || separator > Separator::Space) return {};
  return {{separator == Separator::Question ? at + 1 : at, at + 1}};
}

std::string withSingleSpaces(std::string_view text) {
  std::string plain;
  for (const char c : text) {
    const bool isSpace = c == ' ' || c == '\t';
    if (!isSpace || (!plain.empty() && plain.back() != ' ')) plain += isSpace ? ' ' : c;
  }
  if (plain.ends_with(' ')) plain.pop_back();
  return plain;
}

}  // namespace

Row::Row(std::string text, Separator separator) : line(std::move(text)) {
  const auto add = [&](std::size_t from, std::size_t to) {
    const std::string part = line.substr(from, to - from);
    const std::vector<CsvField> quoted = csvFieldsOf(part, '\t');
    fields.push_back({withSingleSpaces(quoted.size() == 1 ? quoted[0].text : part), from, to});
  };
  if (separator < Separator::Dash) {
    for (const CsvField& field : csvFieldsOf(line, "\t;,|:"[static_cast<std::size_t>(separator)])) {
      const auto from = static_cast<std::size_t>(field.raw.data() - line.data());
      fields.push_back({withSingleSpaces(field.text), from, from + field.raw.size()});
    }
  } else {
    line.erase(line.find_last_not_of(",;") + 1);
    std::size_t from = 0;
    for (const auto& [first, end] : cutsOf(line, separator))
      add(std::exchange(from, std::min(end, line.size())), first);
    add(from, line.size());
  }
  columns = fields.size();
  while (fields.size() > 1 && fields.back().text.empty()) fields.pop_back();
  // A Markdown table has a pipe before its first column too.
  if (separator == Separator::Pipe && fields.size() > 1 && fields[0].text.empty())
    fields.erase(fields.begin());
}

std::string Row::joined(std::size_t first, std::size_t last) const {
  last = std::min(last, size() - 1);
  if (first >= last) return first == last ? fields[first].text : "";
  return withSingleSpaces(line.substr(fields[first].from, fields[last].to - fields[first].from));
}

std::size_t wordsIn(std::string_view text) {
  std::size_t words = 0;
  for (std::size_t i = 0; i < text.size(); ++i)
    words += text[i] != ' ' && (i == 0 || text[i - 1] == ' ') ? 1U : 0U;
  return words;
}

bool linesAlternate(std::span<const std::string> lines) {
  const std::size_t pairs = lines.size() / 2;
  std::array<std::size_t, 2> fitting{};
  for (std::size_t i = 0; i + 1 < lines.size(); i += 2) {
    for (const std::size_t answer : {0U, 1U}) {
      const std::string& brief = lines[i + answer];
      const std::string& clue = lines[i + 1 - answer];
      const bool isBare = wordsIn(brief) <= kWordsOfAnswer &&
                          brief.find_first_of("\t,;|") == kNowhere &&
                          brief.find(':') >= brief.size() - 1 && brief.find(" - ") == kNowhere;
      const bool isLonger =
          wordsIn(clue) > wordsIn(brief) && (clue.size() > brief.size() || clue.ends_with('?'));
      fitting[answer] += isBare && isLonger ? 1U : 0U;
    }
  }
  const auto isLong = [](const std::string& line) { return wordsIn(line) >= kWordsOfAnswer; };
  return pairs >= 2 && 4 * std::ranges::max(fitting) >= 3 * pairs + (pairs < 4 ? 1 : 0) &&
         std::cmp_greater_equal(2 * std::ranges::count_if(lines, isLong), pairs);
}

Separator likelySeparator(const std::vector<std::string>& lines) {
  using enum Separator;
  if (linesAlternate(std::span(lines).subspan(lines.size() % 2)) || linesAlternate(lines))
    return Line;
  // Clues have punctuation too. The separator is on most lines, and cuts off the shortest answers.
  const std::size_t body = std::max<std::size_t>(lines.size(), 2) - 1;
  Separator best = None;
  std::pair<std::size_t, std::ptrdiff_t> bestRank{};
  std::size_t mostSplit = 0;
  std::vector<bool> isSplit(lines.size());
  for (const Separator separator : {Tab, Pipe, Semicolon, Comma, Colon, Dash, Question}) {
    std::size_t split = 0;
    std::array<std::ptrdiff_t, 2> ends{};
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const Row row(lines[i], separator);
      // After a question, a comma or a dash may be the true separator.
      if (row.size() < 2 ||
          (separator == Question && row.fields[1].text.find_first_of(",;:-|") == 0))
        continue;
      ++split;
      isSplit[i] = isSplit[i] || separator == Colon || separator == Dash;
      ends[0] += std::ssize(row.fields.front().text);
      ends[1] += 2 * std::ssize(row.fields.back().text);
    }
    // The first line need not split, as it may be a title. A question mark wins if it splits more.
    const bool asksMore = separator == Question && split > mostSplit;
    mostSplit = std::max(mostSplit, split);
    const std::pair rank{asksMore ? split : std::min(split, body), -std::ranges::min(ends)};
    if (2 * split < body + (separator == Tab ? 0 : 1) || split == 0 || rank <= bestRank) continue;
    if (separator == Tab) return separator;
    best = separator;
    bestRank = rank;
  }
  if (best != None) return best;
  // Someone who types may use dashes and colons by turns.
  if (std::cmp_greater(2 * std::ranges::count(isSplit, true), body)) return Dash;
  const auto having = [&](std::size_t words) {
    return static_cast<std::size_t>(std::ranges::count_if(
        lines, [&](const std::string& line) { return wordsIn(line) >= words; }));
  };
  return 5 * having(2) >= 4 * body && 2 * having(3) >= body ? Space : None;
}

}  // namespace clew::crossword
