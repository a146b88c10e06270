// Text in which walls are lines between cells.
#pragma once

#include "io/read/lines.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

/// Plus, dash and pipe; micromouse files; and box drawing.
bool isLineArt(const Lines& lines);
ParsedMaze traceLineArt(const Lines& lines);

/// A top line, and then a line for each row, in which an underscore is a cell's south wall.
bool isUnderscoreArt(const Lines& lines);
ParsedMaze traceUnderscores(const Lines& lines);

/// A letter in or beside a cell.
struct Letter {
  char32_t letter;
  Place tile;
  std::string where;
};
/// Takes some of the letters for start and goal, and ignores the rest.
void markLetters(ParsedMaze& parsed, const std::vector<Letter>& letters);
bool isMarkerLetter(char32_t c);

}  // namespace clew
