#include "features/crossword/puzzle.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/input_error.hpp"

namespace clew::crossword {

namespace {

/// A clue keeps the lengths that it came with, if they add up.
std::string withLengths(const std::string& clue, const Spelling& spelling) {
  const std::size_t open = clue.rfind('(');
  if (open != std::string::npos && clue.ends_with(')')) {
    std::string given = clue.substr(open + 1, clue.size() - open - 2);
    std::ranges::replace(given, '-', ',');
    std::uint64_t total = 0;
    for (const std::uint32_t length : numbersIn(given, ',')) total += length;
    if (total == spelling.letters.size()) return clue;
  }
  return clue + (clue.empty() ? "(" : " (") + spelling.lengths + ")";
}

/// The blocks that no way through other blocks leads to from the edge.
void findEnclosed(Puzzle& puzzle) {
  std::vector<std::size_t> stack;
  const auto reach = [&](std::size_t square) {
    if (std::exchange(puzzle.squares[square].isEnclosed, false)) stack.push_back(square);
  };
  const auto isOnEdge = [&](std::size_t square) {
    return square < puzzle.width || square + puzzle.width >= puzzle.squares.size() ||
           square % puzzle.width == 0 || (square + 1) % puzzle.width == 0;
  };
  for (Puzzle::Square& square : puzzle.squares) square.isEnclosed = square.letter.empty();
  for (std::size_t square = 0; square < puzzle.squares.size(); ++square) {
    if (isOnEdge(square)) reach(square);
  }
  while (!stack.empty()) {
    const std::size_t square = stack.back();
    stack.pop_back();
    for (const std::size_t next :
         {square - 1, square + 1, square - puzzle.width, square + puzzle.width}) {
      if (next < puzzle.squares.size()) reach(next);
    }
  }
}

}  // namespace

Puzzle::Puzzle(const Plan& plan, const Lexicon& words, const Layout& layout)
    : title(plan.title),
      isRightToLeft(words.isRightToLeft()),
      leftOut(words.leftOut()),
      unpicked(words.unpicked()) {
  Bounds bounds;
  for (U32 word = 0; word < words.size(); ++word) {
    if (layout[word])
      bounds = bounds.with(layout[word], static_cast<int>(words[word].letters.size()));
  }
  width = static_cast<std::size_t>(bounds.width());
  height = static_cast<std::size_t>(bounds.height());
  squares.resize(width * height);

  const bool isBounded = plan.width > 0 || plan.height > 0;
  for (U32 word = 0; word < words.size(); ++word) {
    const Placement place = layout[word];
    const auto& [entry, spelling, letters] = words[word];
    if (!place) {
      leftOut.push_back({entry, isBounded
                                    ? "does not fit in a grid of this size"
                                    : "does not fit: every letter that it shares is hemmed in"});
      continue;
    }
    const std::size_t first = static_cast<std::size_t>(place.y() - bounds.top) * width +
                              static_cast<std::size_t>(place.x() - bounds.left);
    for (std::size_t i = 0; i < letters.size(); ++i) {
      std::string& letter = squares[first + i * (place.isDown() ? width : 1)].letter;
      crossings += letter.empty() ? 0 : 1;
      letter = spelling.letters[i];
    }
    clues.push_back({0, place.isDown(), first, letters.size(), spelling.text(),
                     withLengths(plan.entries[entry].clue, spelling)});
  }

  findEnclosed(*this);
  std::ranges::sort(leftOut, {}, &LeftOut::entry);
  std::ranges::sort(clues, {},
                    [](const Clue& clue) { return std::tuple(clue.square, clue.isDown); });
  int numbers = 0;
  for (Clue& clue : clues) {
    int& number = squares[clue.square].number;
    if (number == 0) number = ++numbers;
    clue.number = number;
  }
}

void Puzzle::requireWords() const {
  if (clues.empty()) throw InputError("entries", "The list has no word that can go in a grid.");
}

Json puzzleToJson(const Puzzle& puzzle) {
  Json json{{"title", puzzle.title},         {"width", puzzle.width},    {"height", puzzle.height},
            {"crossings", puzzle.crossings}, {"letters", Json::array()}, {"numbers", Json::array()},
            {"clues", Json::array()},        {"leftOut", Json::array()}};
  json["isRightToLeft"] = puzzle.isRightToLeft;
  json["unpicked"] = puzzle.unpicked;
  json["enclosed"] = Json::array();
  for (const Puzzle::Square& square : puzzle.squares) {
    if (square.isEnclosed) json["enclosed"].push_back(json["letters"].size());
    json["letters"].push_back(square.letter);
    json["numbers"].push_back(square.number);
  }
  for (const Puzzle::Clue& clue : puzzle.clues) {
    json["clues"].push_back({{"number", clue.number},
                             {"down", clue.isDown},
                             {"square", clue.square},
                             {"length", clue.length},
                             {"answer", clue.answer},
                             {"text", clue.text}});
  }
  for (const LeftOut& one : puzzle.leftOut)
    json["leftOut"].push_back({{"entry", one.entry}, {"reason", one.reason}});
  return json;
}

}  // namespace clew::crossword
