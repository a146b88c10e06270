#include "features/play/program.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "space/compass.hpp"

namespace clew {
namespace {

constexpr int kMostRepeats = 1000;

constexpr auto kBearings =
    std::to_array<std::pair<std::string_view, Bearing>>({{"myleft", {kWest, true}},
                                                         {"myright", {kEast, true}},
                                                         {"ahead", {kNorth, true}},
                                                         {"infront", {kNorth, true}},
                                                         {"behind", {kSouth, true}},
                                                         {"left", {kWest, false}},
                                                         {"right", {kEast, false}},
                                                         {"forwards", {kNorth, false}},
                                                         {"forward", {kNorth, false}},
                                                         {"up", {kNorth, false}},
                                                         {"backwards", {kSouth, false}},
                                                         {"backward", {kSouth, false}},
                                                         {"back", {kSouth, false}},
                                                         {"down", {kSouth, false}}});

constexpr auto kPhrases = std::to_array<std::string_view>(
    {"go left", "go right", "go forwards", "go backwards", "go ahead", "turn left", "turn right",
     "turn around", "repeat until goal", "repeat 3", "if wall left", "if wall right",
     "if wall forwards", "if wall backwards", "if wall ahead", "if wall on my left",
     "if wall on my right", "else", "end"});

/// A line in small letters, without its spaces, its punctuation or its comment.
std::string squeezed(std::string_view line) {
  std::string letters;
  for (const char c : line.substr(0, line.find('#'))) {
    const bool endsWords =
        c == '.' && line.find_first_not_of(". \r", line.find('.')) == std::string_view::npos;
    if (!endsWords && std::string_view(" \t\r:;,!?_()").find(c) == std::string_view::npos)
      letters += c >= 'A' && c <= 'Z' ? static_cast<char>(c | 32) : c;
  }
  return letters;
}

std::size_t editsBetween(std::string_view one, std::string_view other) {
  std::vector<std::size_t> edits(other.size() + 1);
  std::iota(edits.begin(), edits.end(), std::size_t{0});
  for (const char c : one) {
    std::size_t diagonal = edits[0]++;
    for (std::size_t i = 1; i < edits.size(); ++i)
      diagonal = std::exchange(edits[i], std::min({edits[i] + 1, edits[i - 1] + 1,
                                                   diagonal + (c == other[i - 1] ? 0 : 1)}));
  }
  return edits.back();
}

class LineReader {
 public:
  LineReader(std::string_view line, std::size_t number)
      : line_(line), letters_(squeezed(line)), rest_(letters_), number_(number) {}

  bool isBlank() const { return letters_.empty(); }

  /// Throws a Mistake.
  Instruction read() {
    const Instruction instruction = readStart();
    if (!rest_.empty()) fail("Put just one command on each line.");
    return instruction;
  }

 private:
  bool take(std::initializer_list<std::string_view> words) {
    const auto* const word =
        std::ranges::find_if(words, [&](std::string_view one) { return rest_.starts_with(one); });
    if (word != words.end()) rest_.remove_prefix(word->size());
    return word != words.end();
  }

  [[noreturn]] void fail(const std::string& advice) const {
    const std::string_view typed = line_.substr(line_.find_first_not_of(" \t"));
    std::string message =
        "I don't understand " +
        inQuotes(std::string(typed.substr(0, typed.find_last_not_of(" \t\r") + 1))) + ". ";
    const auto edits = [&](std::string_view phrase) {
      return editsBetween(std::string_view(letters_).substr(0, 40), squeezed(phrase));
    };
    const std::string_view nearest = std::ranges::min(kPhrases, {}, edits);
    const bool isSlip =
        edits(nearest) <= std::min<std::size_t>(2, letters_.size() / 2) && nearest != "repeat 3";
    throw Mistake{number_,
                  message + (isSlip ? "Did you mean \"" + std::string(nearest) + "\"?" : advice)};
  }

  Bearing readBearing(const std::string& advice) {
    take({"on", "to"});
    take({"the"});
    for (const auto& [word, bearing] : kBearings) {
      if (!take({word})) continue;
      take({"ofme", "me"});
      return bearing;
    }
    fail(advice);
  }

  int readCount(const std::string& advice) {
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    rest_.remove_prefix(digits.size());
    take({"times", "time", "steps", "step"});
    if (digits.empty() || !rest_.empty()) fail(advice);
    const std::int64_t count = numberIn(digits).value_or(0);
    if (count < 1 || count > kMostRepeats)
      throw Mistake{number_, "Choose a number from 1 to " + std::to_string(kMostRepeats) + "."};
    return static_cast<int>(count);
  }

  Instruction readStart() {
    if (take({"go", "move", "walk"})) {
      const Bearing bearing =
          readBearing("After \"go\", say which way: left, right, forwards or backwards.");
      return {Instruction::Go, number_, bearing,
              rest_.empty() ? 1 : readCount("Put just one command on each line.")};
    }
    if (take({"turn"})) {
      if (take({"around", "round", "back"})) return {Instruction::Turn, number_, {kSouth, true}};
      const std::string advice = "After \"turn\", say left, right or around.";
      const Direction dir = readBearing(advice).dir;
      if (dir != kWest && dir != kEast) fail(advice);
      return {Instruction::Turn, number_, {dir, true}};
    }
    if (take({"repeatuntilthegoal", "repeatuntilgoal"}))
      return {Instruction::RepeatUntilGoal, number_};
    if (take({"repeat"}))
      return {
          Instruction::Repeat,
          number_,
          {},
          readCount(
              R"(After "repeat", put a whole number, like "repeat 3", or say "repeat until goal".)")};
    if (take({"if"})) {
      take({"thereis"});
      const bool none = take({"not", "no"});
      take({"a"});
      const std::string advice =
          R"(After "if", ask about a wall, like "if wall left" or "if no wall ahead".)";
      if (!take({"wall"})) fail(advice);
      const Bearing bearing = readBearing(advice);
      take({"then"});
      return {Instruction::If, number_, bearing, none ? 0 : 1};
    }
    if (take({"else", "otherwise"})) return {Instruction::Else, number_};
    if (take({"endrepeat", "endif", "end"})) return {Instruction::End, number_};
    fail("A line can start with go, turn, repeat, if, else or end.");
  }

  std::string_view line_;
  std::string letters_;
  std::string_view rest_;
  std::size_t number_;
};

void pairBlocks(std::vector<Instruction>& instructions) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < instructions.size(); ++i) {
    Instruction& here = instructions[i];
    if (here.kind == Instruction::Else &&
        (open.empty() || instructions[open.back()].kind != Instruction::If)) {
      throw Mistake{
          here.line,
          R"(This "else" has no "if" to belong to. Is an "end" missing, or in the wrong place?)"};
    }
    if (here.kind == Instruction::End && open.empty())
      throw Mistake{here.line,
                    R"(This "end" has no "repeat" or "if" to finish. You can take it out.)"};
    if (here.kind == Instruction::Else || here.kind == Instruction::End) {
      instructions[open.back()].partner = i;
      here.partner = open.back();
      open.pop_back();
    }
    if (here.kind >= Instruction::Repeat && here.kind != Instruction::End) open.push_back(i);
  }
  if (open.empty()) return;
  const Instruction& unfinished = instructions[open.back()];
  constexpr std::array kNames{"", "", "repeat", "repeat", "if", "else"};
  throw Mistake{unfinished.line,
                std::string("This \"") + kNames[unfinished.kind] +
                    R"(" needs an "end", on a line after the commands that belong to it.)"};
}

}  // namespace

Program Program::parse(std::string_view text) {
  Program program;
  try {
    if (text.size() > kLongestText)
      throw Mistake{1, "This program is too long. Try \"repeat\" to make it shorter."};
    const std::vector<std::string> lines = split(withPlainSpaces(std::string(text)), '\n');
    for (std::size_t i = 0; i < lines.size(); ++i) {
      LineReader reader(lines[i], i + 1);
      if (!reader.isBlank()) program.instructions.push_back(reader.read());
    }
    pairBlocks(program.instructions);
  } catch (const Mistake& mistake) {
    program = {{}, mistake};
  }
  return program;
}

std::string wordsFor(Bearing bearing) {
  constexpr std::array kOnMap{"forwards (up)", "right", "backwards (down)", "left"};
  constexpr std::array kRelative{"ahead", "to your right", "behind you", "to your left"};
  return (bearing.isRelative ? kRelative : kOnMap)[indexOf(bearing.dir) / 2];
}

std::vector<Example> examplePrograms() {
  return {{"Four moves", "go right\ngo backwards\ngo left\ngo forwards\n"},
          {"Go down if you can",
           "repeat 12\n  if wall backwards\n    go right\n  else\n    go backwards\n  end\nend\n"},
          {"Wall follower",
           "# Left hand on the wall\n"
           "repeat until goal\n  if no wall on my left\n    turn left\n    go ahead\n  else\n    "
           "if wall ahead\n      turn right\n    else\n      go ahead\n    end\n  end\nend\n"}};
}

}  // namespace clew
