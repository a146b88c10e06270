#include <sstream>

#include "features/crossword/writers.hpp"

namespace clew::crossword {

std::string svgOf(const Puzzle& puzzle, bool withAnswers) {
  constexpr std::size_t kSide = 36;
  constexpr std::size_t kPadding = 12;
  puzzle.requireWords();
  std::ostringstream squares;
  std::ostringstream blocks;
  std::ostringstream numbers;
  std::ostringstream letters;
  for (std::size_t i = 0; i < puzzle.squares.size(); ++i) {
    const auto& [letter, number, isEnclosed] = puzzle.squares[i];
    if (letter.empty() && !isEnclosed) continue;
    const std::size_t x = kPadding + puzzle.columnOf(i) * kSide;
    const std::size_t y = kPadding + i / puzzle.width * kSide;
    (isEnclosed ? blocks : squares)
        << 'M' << x << ' ' << y << 'h' << kSide << 'v' << kSide << "h-" << kSide << 'z';
    if (number > 0)
      numbers << R"(<text x=")" << (puzzle.isRightToLeft ? x + kSide - 3 : x + 3) << R"(" y=")"
              << y + 11 << R"(">)" << number << "</text>";
    if (withAnswers)
      letters << R"(<text x=")" << x + kSide / 2 << R"(" y=")" << y + 28 << R"(">)" << letter
              << "</text>";
  }
  const std::size_t width = puzzle.width * kSide + 2 * kPadding;
  const std::size_t height = puzzle.height * kSide + 2 * kPadding;
  std::ostringstream out;
  out << R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" << width << R"(" height=")" << height
      << R"(" viewBox="0 0 )" << width << ' ' << height
      << R"(" font-family="Inter, Arial, sans-serif" fill="#1b2030">)"
      << "\n<title>" << escaped(puzzle.title.empty() ? "Crossword" : puzzle.title) << "</title>\n"
      << R"(<rect width="100%" height="100%" fill="#ffffff"/>)" << '\n'
      << R"(<path id="squares" fill="none" stroke="#1b2030" stroke-width="1.5" d=")"
      << squares.view() << "\"/>\n"
      << R"(<path id="blocks" d=")" << blocks.view() << "\"/>\n"
      << R"(<g id="numbers" font-size="10")"
      << (puzzle.isRightToLeft ? R"( text-anchor="end">)" : ">") << numbers.view() << "</g>\n"
      << R"(<g id="answers" font-size="20" text-anchor="middle">)" << letters.view()
      << "</g>\n</svg>\n";
  return out.str();
}

}  // namespace clew::crossword
