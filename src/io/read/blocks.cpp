#include "io/read/blocks.hpp"

#include <clew_text_names.h>
#include <utf8proc.h>

#include <algorithm>

#include "io/read/parsed_maze.hpp"

namespace clew {
namespace {

constexpr std::size_t kMostBlankRows = 64;

bool isWalledIn(const Line& line, const Line& first) {
  const std::size_t indent = first.text.find_first_not_of(U' ');
  return line.text.size() == first.text.size() && line.text[indent] == first.text[indent];
}

/// Where floor is a space, a blank line may be a row of it, unless the maze has walls down its
/// sides.
Lines withBlankRows(Lines lines) {
  const bool floorIsBlank = std::ranges::any_of(lines, [](const Line& line) {
    return line.text.find(U' ', line.text.find_first_not_of(U' ')) != std::u32string::npos;
  });
  std::size_t spacing = lines.back().number;
  for (std::size_t i = 1; i < lines.size(); ++i)
    spacing = std::min(spacing, lines[i].number - lines[i - 1].number);
  const auto walled =
      std::ranges::count_if(lines, [&](const Line& line) { return isWalledIn(line, lines[0]); });
  if (!floorIsBlank || 4 * walled > 3 * std::ssize(lines)) return lines;

  Lines rows;
  for (const Line& line : lines) {
    for (std::size_t added = 0;
         !rows.empty() && rows.back().number + spacing < line.number && added < kMostBlankRows;
         ++added)
      rows.push_back({{}, rows.back().number + spacing});
    rows.push_back(line);
    checkTracedSize(1, rows.size(), false);
  }
  return rows;
}

/// Halves text that has a space after every tile, or that has every tile twice so as to look
/// square.
void halveIfPaired(Symbols& symbols) {
  if (symbols.width < 5 || symbols.height < 3) return;
  const std::vector<std::size_t> counts = symbols.counts();
  bool spaced = true;
  bool doubled = symbols.width % 2 == 0 && counts[Symbols::kBlank] > 0;
  bool rowsDoubled = symbols.height % 2 == 0;
  for (std::size_t y = 0; y < symbols.height; ++y) {
    for (std::size_t x = 0; x + 1 < symbols.width; x += 2) {
      const std::uint8_t left = symbols.at(x, y);
      const std::uint8_t right = symbols.at(x + 1, y);
      const auto isMarkerBeside = [&](std::uint8_t one, std::uint8_t other) {
        return other == Symbols::kBlank && counts[one] <= 2;
      };
      spaced = spaced && right == Symbols::kBlank;
      doubled =
          doubled && (left == right || isMarkerBeside(left, right) || isMarkerBeside(right, left));
      rowsDoubled = rowsDoubled && symbols.at(x, y - y % 2) == left;
    }
  }
  if (!spaced && (!doubled || rowsDoubled)) return;
  std::vector<std::uint8_t> halved;
  for (std::size_t y = 0; y < symbols.height; ++y) {
    for (std::size_t x = 0; x < symbols.width; x += 2)
      halved.push_back(
          std::max(symbols.at(x, y), symbols.at(std::min(x + 1, symbols.width - 1), y)));
  }
  symbols.cells = std::move(halved);
  symbols.width = (symbols.width + 1) / 2;
  symbols.stride = 2;
  symbols.left /= 2;
  for (const std::size_t side : {1U, 3U}) symbols.blankAround[side] /= 2;
}

/// An emoji may be several characters.
void addTiles(std::u32string_view text, SymbolRows& rows) {
  utf8proc_int32_t state = 0;
  for (std::size_t first = 0, end = 1; first < text.size(); first = end++) {
    if (text[first] < 0x80) {
      const char c = static_cast<char>(text[first]);
      rows.add(c == ' ' ? std::string_view() : std::string_view(&c, 1));
      continue;
    }
    while (end < text.size() &&
           !utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(text[end - 1]),
                                             static_cast<utf8proc_int32_t>(text[end]), &state))
      ++end;
    state = 0;
    rows.add(utf8Of(text.substr(first, end - first)));
  }
}

/// Spaces are part of the grid only where they fill it out to a rectangle. Otherwise they indent
/// it.
Edges spacesAround(const Lines& lines, int indent) {
  const auto widthOf = [](const Line& line) { return line.text.size() + line.spacesAfter; };
  if (!std::ranges::all_of(lines,
                           [&](const Line& line) { return widthOf(line) == widthOf(lines[0]); }))
    return {};
  Edges around{static_cast<int>(lines.front().spaceLinesAbove),
               static_cast<int>(std::ranges::min(lines, {}, &Line::spacesAfter).spacesAfter),
               static_cast<int>(lines.back().spaceLinesBelow), 0};
  if (around != Edges{}) around[3] = indent;
  return around;
}

}  // namespace

Symbols symbolsOfBlocks(const Body& body) {
  Lines lines = body.lines;
  for (Line& line : lines) std::ranges::replace(line.text, U'\t', U' ');
  SymbolRows rows;
  for (const Line& line : withBlankRows(std::move(lines))) {
    rows.beginRow(line.number);
    addTiles(line.text, rows);
  }
  Symbols symbols = std::move(rows).finish();
  symbols.crop();
  symbols.blankAround = spacesAround(body.lines, symbols.left);
  symbols.top = symbols.blankAround[0];
  if (std::ranges::count(body.numbers, symbols.width) == 0) halveIfPaired(symbols);
  return symbols;
}

}  // namespace clew
