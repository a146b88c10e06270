#include "features/crossword/list_lines.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "features/crossword/numbering.hpp"
#include "features/crossword/plan.hpp"
#include "io/read/lines.hpp"

namespace clew::crossword {
namespace {

constexpr auto kAnswerNames = std::to_array<std::string_view>(
    {"answer", "answers", "word", "words", "term", "terms", "solution", "entry", "vocabulary",
     "vocabulary word", "key term", "front", "wort", "antwort", "mot", "réponse", "palabra",
     "respuesta"});
constexpr auto kClueNames = std::to_array<std::string_view>(
    {"clue", "clues", "question", "questions", "hint", "hints", "definition", "definitions",
     "meaning", "meanings", "description", "back", "frage", "hinweis", "définition", "indice",
     "pista", "pregunta"});

/// Room for a header and a title, and for rows that will be left out.
constexpr std::size_t kMostLines = 4 * Plan::kMostWords;
constexpr std::size_t kLongestLine = 4000;

constexpr std::size_t kNoPlace = std::u32string_view::npos;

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
  const std::string word = bareText(line);
  if (lowerCased(word) != "across" && lowerCased(word) != "down") return false;
  const auto hasClue = [](const Line& any) {
    return trimmed(any.text).find_first_of(U" \t,;|") != kNoPlace;
  };
  return line.text.ends_with(U':') || 3 * std::ranges::count_if(lines, hasClue) >
                                          2 * (std::ssize(lines) - (word[0] <= 'Z' ? 2 : 0));
}

/// Markdown's bold comes in pairs, which open before a word.
std::string withoutBold(const std::string& line) {
  const std::size_t open = line.find("**");
  const bool opens = open == 0 || (open != std::string::npos &&
                                   isOneOf(static_cast<char32_t>(line[open - 1]), U" |\t"));
  const std::string unmarked = replacedAll(line, "**", "");
  return opens && (line.size() - unmarked.size()) % 4 == 0 ? unmarked : line;
}

/// Takes "Q:", "Answer:" and the like off lines that take turns, and says whether it did.
bool dropNames(std::vector<std::string>& lines) {
  const auto nameOn = [](const std::string& line) {
    const std::size_t colon = line.find(':');
    const std::string name = colon == std::string::npos ? "" : lowerCased(line.substr(0, colon));
    return name == "q" || name == "a" || isAnswerName(name) || isClueName(name) ? name + ':' : "";
  };
  const std::string last = nameOn(lines.back());
  if (lines.size() < 4 || last.empty() ||
      2 * std::ranges::count(lines, last, nameOn) + 1 < std::ssize(lines))
    return false;
  for (std::string& line : lines) line.erase(0, line.find_first_not_of(" \t", nameOn(line).size()));
  return true;
}

/// Whether a blank line follows every second line, and no other.
bool standInPairs(const Lines& lines) {
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if ((lines[i].number > lines[i - 1].number + 1) != (i % 2 == 0)) return false;
  }
  return lines.size() >= 4 && lines.size() % 2 == 0;
}

/// Tabs may only indent a list, or line up its two columns.
void dropSpareTabs(std::vector<std::string>& lines) {
  std::vector<std::string> tidy;
  for (const std::string& line : lines) {
    std::vector<std::string> fields = split(line, '\t');
    const bool isIndented = line.starts_with('\t');
    std::erase(fields, "");
    if (fields.size() > 2 || isIndented != lines.back().starts_with('\t')) return;
    fields.resize(std::max<std::size_t>(fields.size(), 1));
    tidy.push_back(fields[0] + (fields.size() > 1 ? '\t' + fields[1] : ""));
  }
  lines = std::move(tidy);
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
  list.numberingNotice = dropNumbering(kept);
  for (const Line& line : kept) list.lines.push_back(withoutBold(utf8Of(line.text)));
  dropSpareTabs(list.lines);
  list.areNamed = dropNames(list.lines);
  list.standInPairs = standInPairs(kept);
  return list;
}

}  // namespace clew::crossword
