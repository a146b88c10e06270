#include "features/crossword/word_list.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "base/text.hpp"
#include "features/crossword/fields.hpp"
#include "features/crossword/letters.hpp"
#include "features/crossword/list_lines.hpp"
#include "features/crossword/plan.hpp"
#include "io/read/encoding.hpp"
#include "io/read/office.hpp"

namespace clew::crossword {
namespace {

struct Columns {
  std::size_t count;
  std::size_t answer = 0;
  std::optional<std::size_t> clue = {};
};

std::optional<Columns> columnsInHeader(const Row& row, Separator separator) {
  const auto columnNamed = [&](bool (*isName)(const std::string&)) {
    const auto found = std::ranges::find_if(row.fields, isName, &Row::Field::text);
    return found == row.fields.end()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(found - row.fields.begin()));
  };
  const std::optional<std::size_t> answer = columnNamed(isAnswerName);
  const std::optional<std::size_t> clue = columnNamed(isClueName);
  if (!answer || (!clue && separator != Separator::None)) return std::nullopt;
  return Columns{row.size(), *answer, clue};
}

/// Which of the first few lines names the columns. Below lines that have columns too, it might be a
/// word and its clue, so it must be a spreadsheet's, with a capital, and not be about a solution.
std::optional<std::size_t> headerLineOf(const std::vector<std::string>& lines,
                                        Separator separator) {
  bool isBelowColumns = false;
  for (std::size_t i = 0;
       i < std::min<std::size_t>(lines.size(), separator >= Separator::Space ? 1 : 6); ++i) {
    const Row row(lines[i], separator);
    if (const std::optional<Columns> columns = columnsInHeader(row, separator)) {
      const std::string& name = row.fields[columns->answer].text;
      const bool isSure =
          separator <= Separator::Pipe && name[0] <= 'Z' && lowerCased(name) != "solution";
      if (!isBelowColumns || isSure) return i;
    }
    isBelowColumns = isBelowColumns || row.size() > 1;
  }
  return std::nullopt;
}

Separator separatorOf(const ListLines& list) {
  if (list.isJson) return Separator::Tab;
  if (list.header) return Separator::Pipe;
  if (list.areNamed) return Separator::Line;
  for (const Separator separator : {Separator::Tab, Separator::Semicolon, Separator::Comma}) {
    if (headerLineOf(list.lines, separator)) return separator;
  }
  const Separator likely = likelySeparator(list.lines);
  return list.standInPairs && likely >= Separator::Space ? Separator::Line : likely;
}

/// A spreadsheet's rows are alike. In those that a person typed, separators beyond the first are
/// part of the clue.
std::size_t usualWidthOf(std::span<const Row> rows, Separator separator) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    const auto isTyped = [&](const Row::Field& field) {
      const bool isInNumber =
          field.from > 1 && isDigit(static_cast<char32_t>(row.line[field.from - 2])) &&
          row.line[field.from - 1] == ',' && field.text.find_first_not_of("0123456789") == 3 &&
          &field != &row.fields[1];
      return field.from > 0 && (row.line[field.from] == ' ' || isInNumber);
    };
    const bool isTable =
        separator == Separator::Tab || separator == Separator::Pipe ||
        (separator <= Separator::Comma && std::ranges::none_of(row.fields, isTyped));
    if (row.size() >= 2) widths.push_back(isTable ? row.size() : 2);
  }
  std::ranges::sort(widths);
  return widths.empty() ? 0 : widths[widths.size() / 3];
}

/// Columns of numbers or of one repeated value are neither. Of the rest the answer is the first,
/// unless that is clearly the wordier.
Columns columnsIn(std::span<const Row> rows, Separator separator) {
  if (separator == Separator::Space) return {2, 0, 1};
  if (separator == Separator::Question) return {2, 1, 0};
  const std::size_t count = usualWidthOf(rows, separator);
  std::vector<std::size_t> useful;
  std::vector<std::size_t> words(count);
  const auto whole = static_cast<std::size_t>(std::ranges::count(rows, count, &Row::size));
  for (std::size_t column = 0; column < count; ++column) {
    std::set<std::string_view> texts;
    for (const Row& row : rows) {
      if (row.size() != count) continue;
      const std::string& text = row.fields[column].text;
      words[column] += wordsIn(text.substr(0, text.find(" (")));
      if (text.find_first_not_of("0123456789.)") != std::string::npos) texts.insert(text);
    }
    if (count == 2 || 2 * texts.size() > whole) useful.push_back(column);
  }
  if (useful.size() < 2) return {count, useful.empty() ? 0 : useful[0]};
  const std::size_t wordiest =
      std::ranges::max(std::span(useful).subspan(1), {}, [&](std::size_t i) { return words[i]; });
  if (5 * words[useful[0]] >= 5 * words[useful[1]] + 4 * whole &&
      words[useful[0]] > words[wordiest])
    return {count, useful[1], useful[0]};
  return {count, useful[0], wordiest};
}

/// The row as another separator would split it, for one that was typed unlike the rest.
std::optional<Row> splitOtherwise(const std::string& line) {
  using enum Separator;
  std::optional<Row> best;
  for (const Separator separator : {Tab, Dash, Colon, Pipe, Semicolon, Comma, Question}) {
    Row row(line, separator);
    if (row.size() >= 2 && !row.fields[0].text.empty() &&
        (!best || row.fields[0].to < best->fields[0].to))
      best = std::move(row);
  }
  return best;
}

/// "planet (n.)" is the answer "planet", and the rest belongs to its clue.
Entry withNoteInClue(Entry entry) {
  if (entry.clue.ends_with("? Answer")) entry.clue.erase(entry.clue.rfind(' '));
  const std::size_t open = std::min(entry.answer.find(" ("), entry.answer.find(" ["));
  if (open == std::string::npos || open == 0 ||
      !isOneOf(static_cast<char32_t>(entry.answer.back()), U")]"))
    return entry;
  const std::string note = entry.answer.substr(open + 1);
  const bool isLengths = note.find_first_not_of("(0123456789,-)") == std::string::npos;
  const std::string space = entry.clue.empty() ? "" : " ";
  return {entry.answer.substr(0, open),
          isLengths ? entry.clue + space + note : note + space + entry.clue};
}

Entry entryOf(const Row& row, Columns columns) {
  if (row.size() == 1 || columns.count < 2) return {row.whole(), {}};
  if (!columns.clue) return {row.joined(columns.answer, columns.answer), {}};
  const std::size_t surplus = row.size() - std::min(row.size(), columns.count);
  const std::size_t answer = columns.answer + (columns.answer > *columns.clue ? surplus : 0);
  return {row.joined(answer, answer), row.joined(*columns.clue, *columns.clue + surplus)};
}

class ListReader {
 public:
  ListReader(ListLines source, std::optional<Separator> given) : source_(std::move(source)) {
    if (!given) spreadOut();
    separator_ = source_.isJson ? Separator::Tab : given.value_or(separatorOf(source_));
    list_.title = source_.title;
    if (source_.numberingNotice) list_.notices.push_back(*source_.numberingNotice);
    if (separator_ == Separator::Line) pairLines();
    for (const std::string& line : source_.lines) rows_.emplace_back(line, splitter());
  }

  WordList read(std::optional<bool> clueFirst) && {
    const std::optional<Columns> header = takeHead();
    Columns columns = header.value_or(columnsIn(rows_, splitter()));
    if (columns.clue && clueFirst && *clueFirst != (*columns.clue < columns.answer))
      std::swap(columns.answer, *columns.clue);
    const bool isClueFirst = columns.clue && *columns.clue < columns.answer;
    for (const Row& row : rows_) add(row, columns, isClueFirst);
    if (list_.entries.empty()) refuseFile("The list has a header but no words.");
    if (list_.entries.size() > Plan::kMostWords) refuseTooManyWords(list_.entries.size());

    const std::vector<std::string> doubts = doubtsAbout(list_.entries);
    for (std::size_t i = 0; i < doubts.size(); ++i) {
      if (!doubts[i].empty()) list_.doubts[i] = doubts[i];
    }
    nameUnused(columns);
    list_.understood = withCommas(list_.entries.size()) +
                       (list_.entries.size() == 1 ? " word, " : " words, ") +
                       layoutText(columns, isClueFirst);
    return std::move(list_);
  }

 private:
  Separator splitter() const { return separator_ == Separator::Line ? Separator::Tab : separator_; }

  /// "cat, dog, hen" on one line is three answers.
  void spreadOut() {
    const Row row(source_.lines[0], Separator::Comma);
    const auto isShort = [](const Row::Field& field) { return wordsIn(field.text) <= 2; };
    if (source_.lines.size() > 1 || row.size() < 3 || !std::ranges::all_of(row.fields, isShort) ||
        row.line.find_first_of("0123456789") != std::string::npos)
      return;
    source_.lines.clear();
    for (const Row::Field& field : row.fields) source_.lines.push_back(field.text);
  }

  /// An odd line at the top is a title, or the number of words.
  void pairLines() {
    std::span<const std::string> lines = source_.lines;
    std::vector<std::string> pairs;
    if (lines.size() % 2 == 1 &&
        (linesAlternate(lines.subspan(1)) &&
         (numberIn(lines[0]) || source_.firstStandsApart || !isAnswerThenClue(lines)))) {
      numberIn(lines[0]) ? list_.notices.push_back("The first line, " + inQuotes(lines[0]) +
                                                   ", is taken as a count.")
                         : takeTitle(lines[0]);
      lines = lines.subspan(1);
    }
    const auto quoted = [](std::string line) {
      if (line.ends_with(':') && wordsIn(line) < 3) line.pop_back();
      return '"' + replacedAll(line, "\"", "\"\"") + '"';
    };
    for (std::size_t i = 0; i < lines.size(); i += 2)
      pairs.push_back(quoted(lines[i]) + (i + 1 < lines.size() ? '\t' + quoted(lines[i + 1]) : ""));
    source_.lines = std::move(pairs);
  }
  static bool isAnswerThenClue(std::span<const std::string> lines) {
    return wordsIn(lines[0]) < wordsIn(lines[1]);
  }

  void takeTitle(const std::string& title) {
    if (!list_.title.empty()) return source_.headings.push_back(title);
    list_.title = title;
    list_.notices.push_back("The first line, " + inQuotes(title) + ", is taken as the title.");
  }

  /// A line with a separator and a small first letter is a word and its clue, wherever it stands.
  bool hasTitle() const {
    if (rows_.size() < 2 || source_.isJson || separator_ == Separator::Line || !list_.title.empty())
      return false;
    if (separator_ == Separator::None) return source_.firstStandsApart;
    const char first = rows_[0].line[0];
    if (first >= 'a' && first <= 'z' && splitOtherwise(rows_[0].line)) return false;
    return rows_[0].size() < 2 || (source_.firstStandsApart && separator_ >= Separator::Colon);
  }

  /// Takes the title and the header off the rows.
  std::optional<Columns> takeHead() {
    const std::optional<std::size_t> header =
        source_.header ? source_.header : headerLineOf(source_.lines, splitter());
    const std::size_t above = std::min(header.value_or(hasTitle() ? 1 : 0), rows_.size() - 1);
    for (std::size_t i = 0; i < above; ++i) takeTitle(rows_[i].whole());
    const std::optional<Columns> columns =
        header ? columnsInHeader(rows_[above], separator_) : std::nullopt;
    if (header && !source_.isJson)
      list_.notices.push_back(inQuotes(rows_[above].whole()) +
                              " is taken as a header, and the words start after it.");
    rows_.erase(rows_.begin(),
                rows_.begin() + static_cast<std::ptrdiff_t>(above + (header ? 1 : 0)));
    return columns;
  }

  void add(const Row& row, Columns columns, bool isClueFirst) {
    Entry entry = entryOf(row, columns);
    std::string doubt;
    const bool isUnsplit =
        columns.clue && !source_.isJson && separator_ != Separator::Line &&
        (row.columns == 1 || (!isClueFirst && entry.answer.find(": ") != std::string::npos));
    if (const std::optional<Row> other = isUnsplit ? splitOtherwise(row.line) : std::nullopt) {
      entry = entryOf(*other, isClueFirst ? Columns{2, 1, 0} : Columns{2, 0, 1});
      doubt = "has another separator than the rest";
    } else if (row.size() > columns.count && columns.count > 2) {
      doubt = "has more columns than the rest";
    }
    list_.entries.push_back(withNoteInClue(std::move(entry)));
    list_.doubts.push_back(doubt);
    list_.looksTurkish = list_.looksTurkish || row.line.find("ı") != std::string::npos ||
                         row.line.find("İ") != std::string::npos;
  }

  void nameUnused(Columns columns) {
    std::vector<std::string> headings;
    headings.reserve(source_.headings.size());
    for (const std::string& heading : source_.headings) headings.push_back(inQuotes(heading));
    if (!headings.empty())
      list_.notices.push_back(
          listed(headings) +
          (headings.size() == 1 ? " is taken as a heading" : " are taken as headings") +
          ", and left out.");
    for (std::size_t column = 0; column < columns.count; ++column) {
      const auto used = std::ranges::find_if(
          rows_, [&](const Row& row) { return !row.joined(column, column).empty(); });
      if (column != columns.answer && column != columns.clue && used != rows_.end())
        list_.notices.push_back("Column " + std::to_string(column + 1) + ", with " +
                                inQuotes(used->joined(column, column)) + ", is left out.");
    }
  }

  std::string layoutText(Columns columns, bool isClueFirst) const {
    if (!columns.clue) return "with no clues";
    if (source_.isJson) return "from JSON";
    std::string name(kSeparators[static_cast<std::size_t>(separator_)]);
    if (separator_ == Separator::Line) name = "new line";
    if (separator_ == Separator::Question) name += " mark";
    return isClueFirst ? "as a clue, a " + name + " and its answer"
                       : "as an answer, a " + name + " and its clue";
  }

  ListLines source_;
  Separator separator_;
  std::vector<Row> rows_;
  WordList list_;
};

}  // namespace

Separator separatorNamed(const std::string& name) {
  return static_cast<Separator>(
      readChoice(name, "separator", "separator",
                 std::vector<std::string>(kSeparators.begin(), kSeparators.end())));
}

WordList readWordList(std::string_view bytes, std::optional<Separator> separator,
                      std::optional<bool> clueFirst, const std::optional<std::string>& encoding) {
  refuseWorkbooks(bytes);
  const Text text = decodeText(bytes, encoding);
  std::optional<ListLines> json = listLinesOfJson(text.utf8);
  WordList list =
      ListReader(json ? std::move(*json) : listLinesOf(text.utf8), separator).read(clueFirst);
  if (text.notice) list.notices.push_back(*text.notice);
  return list;
}

std::vector<std::string> doubtsAbout(const std::vector<Entry>& entries) {
  constexpr std::size_t kMostWordsOfAnswer = 4;
  const bool hasClues =
      2 * std::ranges::count_if(entries, [](const Entry& entry) { return !entry.clue.empty(); }) >=
      std::ssize(entries);
  std::set<std::string> seen;
  const auto doubtAbout = [&](const Entry& entry) -> std::string {
    const Spelling spelling = spell(entry.answer);
    if (spelling.letters.size() < 2)
      return spelling.letters.empty() ? "has no letters" : "has only one letter";
    if (!seen.insert(spelling.text()).second) return "is a duplicate";
    if (wordsIn(entry.answer) > kMostWordsOfAnswer || spelling.letters.size() > Plan::kLongestWord)
      return "is long for an answer, and may hold its clue";
    if (!spelling.dropped.empty())
      return "loses " + inQuotes(spelling.dropped) + ", which has no square";
    return hasClues && entry.clue.empty() ? "has no clue" : "";
  };
  std::vector<std::string> doubts;
  doubts.reserve(entries.size());
  for (const Entry& entry : entries) doubts.push_back(doubtAbout(entry));
  return doubts;
}

}  // namespace clew::crossword
