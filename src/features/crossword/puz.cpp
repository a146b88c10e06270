// Across Lite's format. In version 1.3 the text is Latin-1, and in 2.0 it is UTF-8. A square is one
// byte in both, so 2.0 has room for no accents in the grid.

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "features/crossword/writers.hpp"
#include "io/read/lines.hpp"

namespace clew::crossword {
namespace {

std::uint16_t checksumOf(std::string_view bytes, std::uint16_t sum = 0) {
  for (const char byte : bytes)
    sum = static_cast<std::uint16_t>(std::rotr(sum, 1) + static_cast<std::uint8_t>(byte));
  return sum;
}

std::string twoBytesOf(std::size_t number) {
  return {static_cast<char>(number), static_cast<char>(number >> 8U)};
}

/// Nothing, if it has other characters.
std::optional<std::string> latin1Of(const std::string& text) {
  std::string bytes;
  for (const char32_t c : charactersOf(text)) {
    if (c > 255) return std::nullopt;
    bytes += static_cast<char>(c);
  }
  return bytes;
}

/// Word processors put these in unasked.
std::string withPlainPunctuation(std::string text) {
  for (const auto& [fancy, plain] : {std::pair{"‘", "'"},
                                     {"’", "'"},
                                     {"“", "\""},
                                     {"”", "\""},
                                     {"–", "-"},
                                     {"—", "-"},
                                     {"…", "..."}})
    text = replacedAll(text, fancy, plain);
  return text;
}

[[noreturn]] void refuseCharacter(const std::string& text, const std::string& place) {
  const std::u32string characters = charactersOf(text);
  const auto beyond = std::ranges::find_if(characters, [&](char32_t c) { return c > 255; });
  throw InputError("format", "A .puz file cannot hold the \"" + utf8Of(std::u32string(1, *beyond)) +
                                 "\" in " + place + ". An ipuz file can.");
}

/// The title and then the clues, as the file spells them.
struct PuzTexts {
  explicit PuzTexts(const Puzzle& puzzle) : texts{puzzle.title} {
    bool hasAccents = false;
    for (const Puzzle::Clue& clue : puzzle.clues) {
      if (!latin1Of(clue.answer)) refuseCharacter(clue.answer, clue.answer);
      hasAccents = hasAccents || latin1Of(clue.answer) != clue.answer;
      texts.push_back(clue.text);
    }
    // More programs read the older version, so curly quotes alone do not call for the newer.
    const auto fits = [&](const std::string& text) {
      return latin1Of(withPlainPunctuation(text)) &&
             (hasAccents || text.find("…") == std::string::npos);
    };
    const auto misfit = std::ranges::find_if_not(texts, fits);
    isUtf8 = misfit != texts.end();
    if (isUtf8 && hasAccents)
      refuseCharacter(withPlainPunctuation(*misfit),
                      inQuotes(*misfit) + " together with accents in the grid");
    for (std::string& text : texts)
      text = isUtf8 ? text : latin1Of(withPlainPunctuation(text)).value_or("");
  }

  std::vector<std::string> texts;
  bool isUtf8;
};

}  // namespace

std::string puzOf(const Puzzle& puzzle) {
  puzzle.requireWords();
  const auto [texts, isUtf8] = PuzTexts(puzzle);
  // The title, the author and the copyright come first, and the notes last.
  std::string strings = texts[0] + std::string(3, '\0');
  std::string summed = texts[0].empty() ? "" : texts[0] + '\0';
  for (const std::string& clue : std::span(texts).subspan(1)) {
    strings += clue + '\0';
    summed += clue;
  }
  strings += '\0';
  std::string solution;
  std::string blank;
  for (const Puzzle::Square& square : puzzle.squares) {
    solution += square.letter.empty() ? "." : latin1Of(square.letter).value_or("");
    blank += square.letter.empty() ? '.' : '-';
  }

  const std::string shape =
      std::string{static_cast<char>(puzzle.width), static_cast<char>(puzzle.height)} +
      twoBytesOf(puzzle.clues.size()) + twoBytesOf(1) + twoBytesOf(0);
  const std::array sums{checksumOf(shape), checksumOf(solution), checksumOf(blank),
                        checksumOf(summed)};
  std::string masked = "ICHEATED";
  for (std::size_t i = 0; i < masked.size(); ++i)
    masked[i] = static_cast<char>(masked[i] ^ sums[i % 4] >> (i / 4 * 8));

  std::string file = twoBytesOf(checksumOf(solution + blank + summed, sums[0])) + "ACROSS&DOWN" +
                     '\0' + twoBytesOf(sums[0]) + masked + (isUtf8 ? "2.0" : "1.3");
  file.resize(0x2c);
  return file + shape + solution + blank + strings;
}

}  // namespace clew::crossword
