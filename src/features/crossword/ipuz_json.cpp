#include "features/crossword/writers.hpp"

namespace clew::crossword {

std::string ipuzOf(const Puzzle& puzzle) {
  puzzle.requireWords();
  Json json{{"version", "http://ipuz.org/v2"},
            {"kind", Json::array({"http://ipuz.org/crossword#1"})},
            {"title", escaped(puzzle.title)},
            {"dimensions", {{"width", puzzle.width}, {"height", puzzle.height}}}};
  for (std::size_t i = 0; i < puzzle.squares.size(); ++i) {
    // Some readers show null as a white square, so a block is always "#".
    const Puzzle::Square& square = puzzle.squares[i];
    const bool isBlock = square.letter.empty();
    json["puzzle"][i / puzzle.width][puzzle.columnOf(i)] =
        isBlock ? Json("#") : Json(square.number);
    json["solution"][i / puzzle.width][puzzle.columnOf(i)] = isBlock ? "#" : square.letter;
  }
  json["clues"] = {{"Across", Json::array()}, {"Down", Json::array()}};
  for (const Puzzle::Clue& clue : puzzle.clues) {
    Json entry = Json::array({clue.number, escaped(clue.text)});
    // A reader takes words to run from the left, unless it is given their squares.
    if (puzzle.isRightToLeft) entry = {{"number", clue.number}, {"clue", escaped(clue.text)}};
    for (std::size_t i = 0; i < clue.length && puzzle.isRightToLeft; ++i) {
      const std::size_t square = clue.square + i * (clue.isDown ? puzzle.width : 1);
      entry["cells"].push_back({puzzle.columnOf(square) + 1, square / puzzle.width + 1});
    }
    json["clues"][clue.isDown ? "Down" : "Across"].push_back(entry);
  }
  return dumpJson(json) + "\n";
}

}  // namespace clew::crossword
