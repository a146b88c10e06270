#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

#include "io/read/line_art.hpp"

namespace clew {
namespace {

char32_t at(const Line& line, std::size_t column) {
  return column < line.text.size() ? line.text[column] : U' ';
}

std::size_t columnsPerCell(const Line& top, std::span<const Line> rows, std::size_t left) {
  std::size_t across = 0;
  for (const Line& row : rows) {
    for (std::size_t column = left; column < row.text.size(); ++column) {
      if (row.text[column] == U'|') across = std::gcd(across, column - left);
      if (across == 1)
        refuseFile("The wall at " + placeInText(row.number, column) +
                   " is not in line with the others.");
    }
  }
  // Walls that happen to be far apart are still on the usual lattice.
  if (across > 4 || top.text.find(U"_ _ _") != std::u32string::npos)
    across = across % 2 == 0 ? 2 : across;
  return across;
}

void checkBottomWall(const ParsedMaze& parsed, std::size_t columns, std::span<const Line> rows) {
  std::size_t open = 0;
  for (std::size_t x = 0; x < columns; ++x)
    open += parsed.isRock(2 * x + 1, 2 * rows.size()) ? 0U : 1U;
  if (open > std::max<std::size_t>(2, columns / 4)) {
    refuseFile("The maze stops on line " + std::to_string(rows.back().number) +
               ", before its bottom wall. The file may be cut off.");
  }
}

}  // namespace

bool isUnderscoreArt(const Lines& lines) {
  const auto has = [](const Line& line, char32_t c) { return isOneOf(c, line.text); };
  const auto isArt = [&](const Line& line) {
    return has(line, U'|') && !has(line, U'-') && !has(line, U'1');
  };
  return has(lines[0], U'_') && 2 * std::ranges::count_if(lines, isArt) >= std::ssize(lines);
}

ParsedMaze traceUnderscores(const Lines& lines) {
  const Line& top = lines[0];
  if (isOneOf(U'|', top.text))
    refuseFile("Line " + std::to_string(top.number) +
               " should be the maze's top wall, of underscores alone.");
  const std::span<const Line> rows = std::span(lines).subspan(1);
  std::size_t left = std::numeric_limits<std::size_t>::max();
  std::size_t right = 0;
  for (const Line& row : rows) {
    left = std::min(left, row.text.find(U'|'));
    if (isOneOf(U'|', row.text)) right = std::max(right, row.text.rfind(U'|'));
  }
  const std::size_t across = columnsPerCell(top, rows, left);
  const std::size_t columns = across == 0 ? 0 : (right - left) / across;
  ParsedMaze parsed(2 * columns + 1, 2 * rows.size() + 1, true);
  std::ranges::fill(parsed.tiles, Drawing::Tile::Rock);

  // The top line starts with a space, which is easily lost in copying.
  const bool shifted = top.text.starts_with(U"_ _") && top.text.size() < right;
  std::vector<Letter> letters;
  for (std::uint32_t x = 0; x < columns; ++x) {
    const std::size_t column = left + x * across + across / 2;
    parsed.setRock(2 * x + 1, 0, at(top, shifted ? column - left - 1 : column) == U'_');
    for (std::uint32_t y = 0; y < rows.size(); ++y) {
      parsed.setRock(2 * x + 1, 2 * y + 1, false);
      bool south = false;
      for (std::size_t inner = left + x * across + 1; inner < left + (x + 1) * across; ++inner) {
        const char32_t c = at(rows[y], inner);
        south = south || c == U'_' || (isMarkerLetter(c) && y + 1 == rows.size());
        if (isMarkerLetter(c))
          letters.push_back({c, {2 * x + 1, 2 * y + 1}, placeInText(rows[y].number, inner)});
      }
      parsed.setRock(2 * x + 1, 2 * y + 2, south);
    }
  }
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x <= columns; ++x)
      parsed.setRock(2 * x, 2 * y + 1, at(rows[y], left + x * across) == U'|');
  }
  checkBottomWall(parsed, columns, rows);
  markLetters(parsed, letters);
  parsed.source = "text with underscores for walls";
  return parsed;
}

}  // namespace clew
