#include "apps/cli/crossword_command.hpp"

#include "apps/cli/files.hpp"
#include "apps/cli/output_file.hpp"
#include "apps/cli/progress_line.hpp"
#include "features/crossword/whole.hpp"
#include "features/crossword/writers.hpp"

namespace clew {
namespace {

using crossword::Plan;

Plan planFrom(const Arguments& arguments, const Console& console) {
  const std::optional<std::string> separator = arguments.value("--separator");
  const std::optional<std::string> first = arguments.value("--first");
  std::string bytes = readAll(arguments.operands().front(), *console.in);
  if (console.helper != nullptr && isZip(bytes)) bytes = console.helper("wordList", {}, bytes);
  const crossword::WordList list = crossword::readWordList(
      bytes, separator ? std::optional(crossword::separatorNamed(*separator)) : std::nullopt,
      first ? std::optional(readChoice(*first, "", "column", {"answer", "clue"}) == 1)
            : std::nullopt,
      arguments.value("--encoding"));
  *console.notices << "clew: Read " << list.understood << ".\n";
  for (const std::string& notice : list.notices) *console.notices << "clew: " << notice << '\n';
  for (std::size_t i = 0; i < list.entries.size(); ++i) {
    if (!list.doubts[i].empty())
      *console.notices << "clew: Check " << inQuotes(list.entries[i].answer) << ". It "
                       << list.doubts[i] << ".\n";
  }
  return crossword::planFromJson(arguments.appliedTo(planJsonOf(list)));
}

void build(const Arguments& arguments, const Console& console) {
  const std::string format = formatAskedFor(arguments,
                                            {{"ipuz", "ipuz"},
                                             {"puz", "puz"},
                                             {"svg", "svg"},
                                             {"link", "link"},
                                             {"pdf", "pdf"},
                                             {"xlsx", "xlsx"}},
                                            {"png"}, console);
  const bool needsHelper =
      readChoice(format, "", "format", {"ipuz", "puz", "svg", "link", "pdf", "xlsx"}) > 3;
  if (needsHelper) requireHelper(console, format);
  const OutputFile output(arguments, console);
  output.requireOtherThan(arguments.operands().front());
  const Plan plan = planFrom(arguments, console);
  ProgressLine progress(console, {"Placing", "Improving"});
  const crossword::Puzzle puzzle = buildWhole(plan, progress.listener());
  progress.clear();
  for (const auto& [entry, reason] : puzzle.leftOut)
    *console.notices << "clew: " << inQuotes(plan.entries[entry].answer) << " is left out. It "
                     << reason << ".\n";
  std::vector<std::string> unpicked;
  unpicked.reserve(puzzle.unpicked.size());
  for (const std::size_t entry : puzzle.unpicked)
    unpicked.push_back(inQuotes(plan.entries[entry].answer));
  if (!unpicked.empty())
    *console.notices << "clew: The seed did not pick " << alternatives(unpicked) << ".\n";
  puzzle.requireWords();
  const bool withAnswers = arguments.value("--solution").has_value();
  std::string file;
  if (needsHelper) {
    file = console.helper("crossword-" + format,
                          {{"puzzle", puzzleToJson(puzzle)},
                           {"solution", withAnswers},
                           {"paper", arguments.value("--paper").value_or("a4")}},
                          {});
  } else {
    file = format == "link" ? planToLink(plan) + "\n" : fileOf(puzzle, format, withAnswers);
  }
  output.write([&](std::ostream& out) { out << file; });
}

}  // namespace

Command crosswordCommand() {
  return {
      "crossword",
      "FILE",
      "Build a crossword from a list of answers and clues",
      {{"--seed", "TEXT", "any text (default: amber-fox)", "seed"},
       {"--builder", "ID", "backtracking (the default), beam or greedy", "build"},
       {"--effort", "N", "how long the search goes on, from 1 to 10 (default: 5)", "effort"},
       {"--count", "N", "let the seed pick so many of the words", "count"},
       {"--width", "N", "the most squares across", "width"},
       {"--height", "N", "the most squares down", "height"},
       {"--title", "TEXT", "instead of the list's own", "title"},
       {"--separator", "S",
        "tab, semicolon, comma, pipe, colon, dash, question, space, line, or none for answers "
        "only"},
       {"--encoding", "NAME", "of the list, such as windows-1251 (default: detected)"},
       {"--turkish", "",
        "make the capital of i a dotted I (default: if the list has Turkish letters)", "turkish"},
       {"--first", "COLUMN", "answer or clue"},
       {"--format", "F", "ipuz, puz, svg, link, pdf or xlsx (default: as -o ends, or ipuz)"},
       {"--solution", "", "put the answers in an SVG or a PDF"},
       {"--paper", "PAPER", "of a PDF: a4 (the default) or letter"},
       {"-o", "FILE", "write there instead of to standard output"}},
      build};
}

}  // namespace clew
