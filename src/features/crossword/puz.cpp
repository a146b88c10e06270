// Across Lite's format, version 1.3, whose text is Latin-1.

#include <array>
#include <bit>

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

/// `place` says where the text is, for the refusal.
std::string latin1Of(const std::string& text, const std::string& place) {
  // Word processors put these in unasked.
  constexpr std::u32string_view kFancy = U"‘’“”–—";
  constexpr std::string_view kPlain = R"(''""--)";
  std::string bytes;
  for (const char32_t c : charactersOf(text)) {
    if (isOneOf(c, kFancy)) {
      bytes += kPlain[kFancy.find(c)];
    } else if (c < 256) {
      bytes += static_cast<char>(c);
    } else {
      throw InputError("format", "A .puz file cannot hold the \"" + utf8Of(std::u32string(1, c)) +
                                     "\" in " + place + ". An ipuz file can.");
    }
  }
  return bytes;
}

}  // namespace

std::string puzOf(const Puzzle& puzzle) {
  puzzle.requireWords();
  const std::string title = latin1Of(puzzle.title, "the title");
  // The title, the author and the copyright come first, and the notes last.
  std::string strings = title + std::string(3, '\0');
  std::string summed = title.empty() ? "" : title + '\0';
  for (const Puzzle::Clue& clue : puzzle.clues) {
    latin1Of(clue.answer, clue.answer);
    const std::string text = latin1Of(clue.text, "the clue for " + clue.answer);
    strings += text + '\0';
    summed += text;
  }
  strings += '\0';
  std::string solution;
  std::string blank;
  for (const Puzzle::Square& square : puzzle.squares) {
    solution += square.letter.empty() ? "." : latin1Of(square.letter, "the grid");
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
                     '\0' + twoBytesOf(sums[0]) + masked + "1.3";
  file.resize(0x2c);
  return file + shape + solution + blank + strings;
}

}  // namespace clew::crossword
