#include "features/crossword/list_lines.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "features/crossword/plan.hpp"
#include "io/read/lines.hpp"

namespace clew::crossword {
namespace {

constexpr auto kAnswerNames = std::to_array<std::string_view>(
    {"answer", "answers", "word", "words", "term", "terms", "solution", "entry", "vocabulary",
     "wort", "antwort", "mot", "réponse", "palabra", "respuesta"});
constexpr auto kClueNames = std::to_array<std::string_view>(
    {"clue", "clues", "question", "questions", "hint", "hints", "definition", "definitions",
     "meaning", "description", "frage", "hinweis", "définition", "indice", "pista", "pregunta"});

/// Room for a header and a title, and for rows that will be left out.
constexpr std::size_t kMostLines = 4 * Plan::kMostWords;
constexpr std::size_t kLongestLine = 4000;

constexpr std::size_t kNoPlace = std::u32string_view::npos;

/// What opens a line to count it or to set it off.
struct Numbering {
  std::size_t length = 0;
  /// If only a space follows its number, that may be part of the text.
  std::optional<std::int64_t> bareNumber = {};
};

Numbering numberingOf(std::u32string_view line) {
  const std::size_t first = std::min(line.find_first_not_of(U" ("), line.size());
  std::size_t sign = std::min(line.find_first_not_of(U"0123456789", first), line.size());
  const bool isNumber = sign > first;
  if (!isNumber) sign = std::min(line.find_first_not_of(U"ivx", first), line.size());
  if (sign == first && first < line.size() && (line[first] | 32U) >= U'a' &&
      (line[first] | 32U) <= U'z')
    ++sign;
  if (sign + 1 >= line.size()) return {};

  const bool isSpaced = isOneOf(line[sign + 1], U" \t");
  const bool isLabel = sign > first && isOneOf(line[sign], U".)") &&
                       (isNumber ? !isDigit(line[sign + 1]) : isSpaced || line[sign] == U')');
  const bool isBullet = sign == first && isOneOf(line[sign], U"-*\u2022\u2013") && isSpaced;
  const bool isBare = isNumber && line[sign] == U' ';
  std::size_t text = line.find_first_not_of(U" \t", sign + 1);
  if ((!isLabel && !isBullet && !isBare) || text == kNoPlace) return {};
  const bool isSum =
      text + 1 < line.size() && isOneOf(line[text], U"x×+-−*/÷=:") && line[text + 1] == U' ';
  if (isSum && isOneOf(line[text], U"-:") && line.find(U' ', text + 2) != kNoPlace &&
      !isDigit(line[text + 2])) {
    text += 2;
  } else if (isBare && (isSum || isDigit(line[text]))) {
    return {};
  }
  return {text, isBare ? numberIn(utf8Of(line.substr(first, sign - first))) : std::nullopt};
}

/// Only if most lines have it, and bare numbers only if they count up.
void dropNumbering(Lines& lines) {
  std::size_t numbered = 0;
  std::size_t counting = 0;
  std::int64_t last = 0;
  for (const Line& line : lines) {
    const Numbering numbering = numberingOf(line.text);
    numbered += numbering.length > 0 && !numbering.bareNumber ? 1U : 0U;
    // A crossword's own numbers rise by more, but stay small.
    const std::int64_t number = numbering.bareNumber.value_or(0);
    counting += number > last && number <= last + (lines.size() > 4 ? 3 : 1) ? 1U : 0U;
    last = numbering.bareNumber.value_or(last);
  }
  // Where answers and clues take turns, just half of the lines are numbered.
  if (2 * (numbered + counting) + 1 < lines.size() ||
      numbered + counting < std::min<std::size_t>(2, lines.size()) ||
      (numbered == 0 && counting < 2))
    return;
  for (Line& line : lines) {
    const Numbering numbering = numberingOf(line.text);
    if (!numbering.bareNumber || counting > numbered) line.text.erase(0, numbering.length);
  }
}

/// Whether a line ends inside a quoted field of a table.
bool isOpenEnded(std::u32string_view line) {
  if (std::ranges::count(line, U'"') % 2 == 0) return false;
  return line.starts_with(U'"') ||
         std::ranges::any_of(std::array{U",\"", U";\"", U"\t\""}, [&](const char32_t* opening) {
           return line.find(opening) != kNoPlace;
         });
}

Lines withFieldsClosed(const Lines& lines) {
  constexpr std::size_t kLongestField = 5;
  Lines closed;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Line line = lines[i];
    if (line.text.size() > kLongestLine)
      refuseFile("Line " + std::to_string(line.number) + " is longer than the limit of " +
                 withCommas(kLongestLine) + " characters.");
    for (std::size_t next = i + 1;
         isOpenEnded(line.text) && next < std::min(lines.size(), i + kLongestField); ++next) {
      if (std::ranges::count(lines[next].text, U'"') % 2 == 0) continue;
      while (i < next) line.text += U' ' + lines[++i].text;
    }
    closed.push_back(std::move(line));
  }
  return closed;
}

std::string bareText(const Line& line) {
  const std::size_t first = std::min(line.text.find_first_not_of(U" \t#*_\""), line.text.size());
  const std::u32string_view text = std::u32string_view(line.text).substr(first);
  return utf8Of(text.substr(0, text.find_last_not_of(U" \t*_:,;\"") + 1));
}

/// "Down" may also be an answer, in a list that has no clues.
bool isDirection(const Line& line, const Lines& lines) {
  const std::string word = lowerCased(bareText(line));
  if (word != "across" && word != "down") return false;
  const auto hasClue = [](const Line& any) {
    return trimmed(any.text).find_first_of(U" \t,;|") != kNoPlace;
  };
  return line.text.ends_with(U':') ||
         3 * std::ranges::count_if(lines, hasClue) > 2 * (std::ssize(lines) - 2);
}

}  // namespace

bool isAnswerName(const std::string& name) {
  return std::ranges::count(kAnswerNames, lowerCased(name)) > 0;
}

bool isClueName(const std::string& name) {
  return std::ranges::count(kClueNames, lowerCased(name)) > 0;
}

ListLines listLinesOf(const std::string& text) {
  const Lines all = linesOf(text);
  if (all.size() > kMostLines) refuseTooManyWords(all.size());
  ListLines list;
  Lines kept;
  for (Line& line : withFieldsClosed(all)) {
    const bool isHint =
        (kept.empty() && line.text.starts_with(U"sep=")) || line.text.starts_with(U"```");
    const bool isRule = line.text.size() >= 3 && line.text.find_first_not_of(U" |:-=_") == kNoPlace;
    const bool isHeading = line.text.starts_with(U"# ") || line.text.starts_with(U"##");
    if (isRule && isOneOf(U'|', line.text) && !kept.empty() && !list.header)
      list.header = kept.size() - 1;
    if (isDirection(line, all) || (isHeading && (!kept.empty() || !list.title.empty()))) {
      list.headings.push_back(bareText(line));
    } else if (isHeading) {
      list.title = bareText(line);
    } else if (!isHint && !isRule && line.text.find_first_not_of(U" \t,;\"") != kNoPlace) {
      kept.push_back(std::move(line));
    }
  }
  if (kept.empty()) refuseFile("The list is empty.");
  list.firstStandsApart = kept.size() > 2 && all[1].number > all[0].number + 1 &&
                          all[2].number == all[1].number + 1 && all[0].number == kept[0].number;
  dropNumbering(kept);
  for (const Line& line : kept) {
    const std::string plain = utf8Of(line.text);
    // Markdown's bold comes in pairs.
    const std::string unmarked = replacedAll(plain, "**", "");
    list.lines.push_back((plain.size() - unmarked.size()) % 4 == 0 ? unmarked : plain);
  }
  return list;
}

}  // namespace clew::crossword
