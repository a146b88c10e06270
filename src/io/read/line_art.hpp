// Text in which walls are lines between cells.
#pragma once

#include "io/read/lines.hpp"
#include "io/read/tracing.hpp"

namespace clew {

/// Plus, dash and pipe; micromouse files; and box drawing.
bool isLineArt(const Lines& lines);
Tracing traceLineArt(const Lines& lines);

/// A top line, and then a line for each row, in which an underscore is a cell's south wall.
bool isUnderscoreArt(const Lines& lines);
Tracing traceUnderscores(const Lines& lines);

/// A letter in or beside a cell.
struct Letter {
  char32_t letter;
  Place tile;
  std::string where;
};
/// Takes some of the letters for start and goal, and ignores the rest.
void markLetters(Tracing& tracing, const std::vector<Letter>& letters);
bool isMarkerLetter(char32_t c);

}  // namespace clew
