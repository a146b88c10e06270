#include "features/crossword/word_list.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "features/crossword/fields.hpp"
#include "features/crossword/plan.hpp"
#include "io/read/office.hpp"

namespace clew::crossword {
namespace {

using Names = std::span<const std::string_view>;

constexpr auto kAnswerNames = std::to_array<std::string_view>(
    {"answer", "answers", "word", "words", "term", "terms", "solution", "entry", "vocabulary",
     "wort", "antwort", "mot", "réponse", "palabra", "respuesta"});
constexpr auto kClueNames = std::to_array<std::string_view>(
    {"clue", "clues", "question", "questions", "hint", "hints", "definition", "definitions",
     "meaning", "description", "frage", "hinweis", "définition", "indice", "pista", "pregunta"});

/// Room for a header and a title, and for rows that will be left out.
constexpr std::size_t kMostLines = 4 * Plan::kMostWords;
constexpr std::size_t kLongestLine = 4000;

struct Columns {
  std::size_t count;
  std::size_t answer = 0;
  std::optional<std::size_t> clue = {};
};

std::optional<std::size_t> columnNamed(const Fields& row, Names names) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (std::ranges::count(names, lowerCased(utf8Of(row[i].text))) > 0) return i;
  }
  return std::nullopt;
}

std::optional<Columns> columnsInHeader(const Fields& row, Separator separator) {
  const Columns columns{row.size(), columnNamed(row, kAnswerNames).value_or(row.size()),
                        columnNamed(row, kClueNames)};
  const bool isHeader =
      columns.answer < row.size() && (columns.clue || separator == Separator::None);
  return isHeader ? std::optional(columns) : std::nullopt;
}

/// Which of the first few lines names the columns, if they are split by a separator.
std::optional<std::size_t> headerLineOf(const Lines& lines, Separator separator) {
  const std::size_t most = separator >= Separator::Space ? 1 : 6;
  for (std::size_t i = 0; i < std::min(lines.size(), most); ++i) {
    if (columnsInHeader(fieldsOf(lines[i].text, separator), separator)) return i;
  }
  return std::nullopt;
}

Separator separatorOf(const Lines& lines) {
  for (const Separator separator : {Separator::Tab, Separator::Semicolon, Separator::Comma}) {
    if (headerLineOf(lines, separator)) return separator;
  }
  return likelySeparator(lines);
}

/// In a row that a person typed, separators beyond the first are part of the clue.
bool isFromSpreadsheet(const Fields& row) {
  return std::ranges::all_of(row, [](const Field& field) {
    return field.before.empty() || field.before == U"," || field.before == U";" ||
           isOneOf(U'\t', field.before);
  });
}

std::size_t usualWidthOf(std::span<const Fields> rows) {
  std::vector<std::size_t> widths;
  for (const Fields& row : rows) {
    if (row.size() >= 2) widths.push_back(isFromSpreadsheet(row) ? row.size() : 2);
  }
  std::ranges::sort(widths);
  return widths.empty() ? 0 : widths[widths.size() / 3];
}

/// Columns of numbers or of one repeated value are neither. Of the rest the answer is the first,
/// unless that is clearly the wordier.
Columns columnsIn(std::span<const Fields> rows) {
  const std::size_t count = usualWidthOf(rows);
  std::vector<std::size_t> useful;
  std::vector<std::size_t> words(count);
  std::size_t whole = 0;
  for (std::size_t column = 0; column < count; ++column) {
    std::vector<std::u32string_view> texts;
    whole = 0;
    for (const Fields& row : rows) {
      if (row.size() != count) continue;
      ++whole;
      words[column] += wordsIn(row[column].text);
      if (row[column].text.find_first_not_of(U"0123456789.)") != std::u32string::npos)
        texts.emplace_back(row[column].text);
    }
    std::ranges::sort(texts);
    const auto distinct =
        static_cast<std::size_t>(std::ranges::unique(texts).begin() - texts.begin());
    if (count == 2 || 2 * distinct > whole) useful.push_back(column);
  }
  if (useful.size() < 2) return {count, useful.empty() ? 0 : useful[0]};
  const std::size_t wordiest =
      std::ranges::max(std::span(useful).subspan(1), {}, [&](std::size_t i) { return words[i]; });
  if (5 * words[useful[0]] >= 5 * words[useful[1]] + 4 * whole &&
      words[useful[0]] > words[wordiest])
    return {count, useful[1], useful[0]};
  return {count, useful[0], wordiest};
}

Entry entryOf(const Fields& row, Columns columns) {
  if (row.size() == 1 || columns.count < 2) return {utf8Of(row[0].text), {}};
  const std::size_t surplus =
      isFromSpreadsheet(row) ? 0 : row.size() - std::min(row.size(), columns.count);
  if (!columns.clue) return {utf8Of(joined(row, columns.answer, columns.answer)), {}};
  const std::size_t answer = columns.answer + (columns.answer > *columns.clue ? surplus : 0);
  return {utf8Of(joined(row, answer, answer)),
          utf8Of(joined(row, *columns.clue, *columns.clue + surplus))};
}

Lines linesOfList(std::string_view bytes) {
  refuseWorkbooks(bytes);
  Lines lines = linesOf(bytes);
  if (lines.size() > kMostLines) refuseTooManyWords(lines.size());
  for (const Line& line : lines) {
    if (line.text.size() > kLongestLine)
      refuseFile("Line " + std::to_string(line.number) + " is longer than the limit of " +
                 withCommas(kLongestLine) + " characters.");
  }
  lines = tidied(std::move(lines));
  if (lines.empty()) refuseFile("The list is empty.");
  return lines;
}

/// "cat, dog, hen" on one line is three answers.
Lines spreadOut(Lines lines) {
  const Fields fields = fieldsOf(lines[0].text, Separator::Comma);
  const auto isShort = [](const Field& field) { return wordsIn(field.text) <= 2; };
  if (lines.size() > 1 || fields.size() < 3 || !std::ranges::all_of(fields, isShort)) return lines;
  lines.clear();
  for (const Field& field : fields) lines.push_back({field.text, lines.size() + 1});
  return lines;
}

bool hasTitle(const Lines& lines, std::span<const Fields> rows, Separator separator) {
  if (rows.size() < 2) return false;
  const bool standsApart = rows.size() > 2 && lines[1].number > lines[0].number + 1 &&
                           lines[2].number == lines[1].number + 1;
  if (separator == Separator::None) return standsApart;
  return rows[0].size() < 2 || (standsApart && separator >= Separator::Colon);
}

}  // namespace

Separator separatorNamed(const std::string& name) {
  return static_cast<Separator>(
      readChoice(name, "separator", "separator",
                 std::vector<std::string>(kSeparators.begin(), kSeparators.end())));
}

std::string WordList::understood() const {
  const std::string count = withCommas(entries.size()) + (entries.size() == 1 ? " word" : " words");
  if (separator == Separator::None) return count + ", with no clues";
  return count + (clueFirst ? ", as a clue, a " : ", as an answer, a ") +
         std::string(kSeparators[static_cast<std::size_t>(separator)]) +
         (clueFirst ? " and its answer" : " and its clue");
}

WordList readWordList(std::string_view bytes, std::optional<Separator> separator,
                      std::optional<bool> clueFirst) {
  const Lines lines = separator ? linesOfList(bytes) : spreadOut(linesOfList(bytes));
  WordList list;
  list.separator = separator.value_or(separatorOf(lines));
  std::vector<Fields> all;
  for (const Line& line : lines) {
    all.push_back(
        fieldsOf(line.text.substr(0, line.text.find_last_not_of(U",;") + 1), list.separator));
    if (all.back().empty()) all.back().push_back({line.text, {}});
  }
  std::span<const Fields> rows = all;

  const std::optional<std::size_t> headerLine = headerLineOf(lines, list.separator);
  const auto textOfRow = [&](std::size_t i) { return utf8Of(joined(all[i], 0, all[i].size())); };
  const std::size_t above = headerLine.value_or(hasTitle(lines, rows, list.separator) ? 1 : 0);
  if (above > 0) {
    list.title = textOfRow(0);
    list.notices.push_back("The first line, " + inQuotes(list.title) + ", is taken as the title.");
  }
  if (headerLine) {
    list.notices.push_back(inQuotes(textOfRow(above)) +
                           " is taken as a header, and the words start after it.");
  }
  const std::optional<Columns> header =
      headerLine ? columnsInHeader(all[above], list.separator) : std::nullopt;
  rows = rows.subspan(above + (headerLine ? 1 : 0));
  Columns columns =
      list.separator == Separator::Space ? Columns{2, 0, 1} : header.value_or(columnsIn(rows));
  if (columns.clue && clueFirst && *clueFirst != (*columns.clue < columns.answer))
    std::swap(columns.answer, *columns.clue);
  list.clueFirst = columns.clue && *columns.clue < columns.answer;

  for (const Fields& row : rows) list.entries.push_back(entryOf(row, columns));
  if (list.entries.empty()) refuseFile("The list has a header but no words.");
  if (list.entries.size() > Plan::kMostWords) refuseTooManyWords(list.entries.size());
  return list;
}

}  // namespace clew::crossword
