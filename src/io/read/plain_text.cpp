#include "io/read/plain_text.hpp"

#include <utility>

#include "io/read/blocks.hpp"
#include "io/read/line_art.hpp"
#include "io/read/symbol_maze.hpp"
#include "io/read/table.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

/// A size line that gives the width but more rows than there are shows that some are missing.
void checkGivenSize(ParsedMaze& parsed, const std::vector<std::uint32_t>& numbers) {
  if (numbers.size() < 2) return;
  const Size given{numbers[0], numbers[1]};
  const Size tiles = parsed.size;
  for (const Size size : {tiles, Size{tiles.width / 2, tiles.height / 2}}) {
    if (given == size || given == Size{size.height, size.width}) return;
  }
  const Size found = parsed.asLines ? Size{tiles.width / 2, tiles.height / 2} : tiles;
  const std::string message = "The first line gives the size " + sizeText(Shape::Tile, given) +
                              ", but the maze is " + sizeText(Shape::Tile, found) + ".";
  const std::uint32_t rows = given.width == found.width ? given.height : given.width;
  if ((given.width == found.width || given.height == found.width) && rows > found.height)
    return parsed.complain({"file", message + " The file may be cut off."});
  parsed.notices.push_back(message);
}

ParsedMaze traceBody(Body& body, const Corrections& corrections) {
  if (const std::optional<char> separator = separatorOf(body.lines))
    return traceSymbols(symbolsOfTable(body.lines, *separator, body.notices), "a table",
                        corrections);
  const bool mayBeLines = !corrections.wall && corrections.legend.empty();
  if (mayBeLines && isUnderscoreArt(body.lines)) return traceUnderscores(body.lines);
  if (mayBeLines && isLineArt(body.lines)) return traceLineArt(body.lines);
  Symbols symbols = symbolsOfBlocks(body);
  const std::string source = symbols.stride == 1 ? "text" : "text with two characters to a tile";
  return traceSymbols(std::move(symbols), source, corrections);
}

}  // namespace

ParsedMaze tracePlainText(Lines lines, const Corrections& corrections) {
  Body body = bodyOf(std::move(lines));
  body.lines = withoutWrapping(std::move(body.lines));
  ParsedMaze parsed = traceBody(body, corrections);
  parsed.notices.insert(parsed.notices.begin(), body.notices.begin(), body.notices.end());
  if (corrections.edges == Edges{}) checkGivenSize(parsed, body.numbers);
  // A file that gives its rows before its columns does the same for its ends.
  const std::uint32_t columns = parsed.size.width / (parsed.asLines ? 2 : 1);
  body.hints.rowFirst =
      body.numbers.size() == 2 && body.numbers[0] != columns && body.numbers[1] == columns;
  markHints(parsed, body.hints);
  return parsed;
}

}  // namespace clew
