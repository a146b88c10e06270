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
    const auto& [letter, number] = puzzle.squares[i];
    json["puzzle"][i / puzzle.width].push_back(letter.empty() ? Json("#") : Json(number));
    json["solution"][i / puzzle.width].push_back(letter.empty() ? "#" : letter);
  }
  json["clues"] = {{"Across", Json::array()}, {"Down", Json::array()}};
  for (const Puzzle::Clue& clue : puzzle.clues)
    json["clues"][clue.isDown ? "Down" : "Across"].push_back(
        Json::array({clue.number, escaped(clue.text)}));
  return dumpJson(json) + "\n";
}

}  // namespace clew::crossword
