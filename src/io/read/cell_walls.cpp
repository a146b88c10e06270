#include "io/read/cell_walls.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "io/makecode_tiles.hpp"

namespace clew {
namespace {

enum SideBit : std::uint8_t { NorthBit = 1, EastBit = 2, SouthBit = 4, WestBit = 8 };

std::optional<std::uint8_t> switchesIn(const std::string& name) {
  const std::string digits = lowerCased(name).substr(name.starts_with("0x") ? 2 : 0);
  if (const auto number = numberIn(digits); number && *number < 16)
    return static_cast<std::uint8_t>(*number);
  const std::size_t digit =
      digits.size() == 1 ? kHexDigits.find(digits[0]) : std::string_view::npos;
  return digit == std::string_view::npos ? std::nullopt
                                         : std::optional(static_cast<std::uint8_t>(digit));
}

/// Some of a grid's rows, with bit i of each number moved to the side `order[i]`.
CellSides sidesOf(const Symbols& symbols, std::size_t rows,
                  const std::vector<std::uint8_t>& numbers, std::array<unsigned, 4> order) {
  std::vector<std::uint8_t> bits(numbers.size());
  for (std::size_t kind = 0; kind < bits.size(); ++kind) {
    for (unsigned bit = 0; bit < order.size(); ++bit)
      bits[kind] |= static_cast<std::uint8_t>((numbers[kind] >> bit & 1U) << order[bit]);
  }
  CellSides sides(symbols.width, rows);
  for (std::size_t cell = 0; cell < sides.bits.size(); ++cell)
    sides.bits[cell] = bits[symbols.cells[cell]];
  return sides;
}

}  // namespace

CellSides::CellSides(std::size_t columns, std::size_t rows) : width(columns), height(rows) {
  checkTracedSize(width, height, false);
  bits.resize(width * height);
}

std::size_t CellSides::disagreements() const {
  std::size_t count = 0;
  const auto compare = [&](std::size_t cell, SideBit side, std::size_t other, SideBit back) {
    count += ((bits[cell] & side) == 0) != ((bits[other] & back) == 0) ? 1U : 0U;
  };
  for (std::size_t cell = 0; cell < bits.size(); ++cell) {
    if ((cell + 1) % width != 0) compare(cell, EastBit, cell + 1, WestBit);
    if (cell + width < bits.size()) compare(cell, SouthBit, cell + width, NorthBit);
  }
  return count;
}

double CellSides::shareOfBorder() const {
  double on = 0;
  const auto look = [&](std::size_t cell, SideBit side) { on += (bits[cell] & side) != 0 ? 1 : 0; };
  for (std::size_t x = 0; x < width; ++x) {
    look(x, NorthBit);
    look(bits.size() - 1 - x, SouthBit);
  }
  for (std::size_t y = 0; y < height; ++y) {
    look(y * width, WestBit);
    look(y * width + width - 1, EastBit);
  }
  return on / static_cast<double>(2 * (width + height));
}

std::optional<unsigned> sideNamed(std::string_view name) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"north", "east", "south", "west", "n", "e", "s", "w", "top", "right", "bottom", "left"});
  std::string plain = lowerCased(std::string(name));
  for (const char* filler : {"wall", "has", "open", "_"}) plain = replacedAll(plain, filler, "");
  if (plain == "up" || plain == "down") return plain == "up" ? 0 : 2;
  const auto index = static_cast<unsigned>(std::ranges::find(kNames, plain) - kNames.begin());
  return index < kNames.size() ? std::optional(index % 4) : std::nullopt;
}

ParsedMaze traceCellSides(const CellSides& sides, const std::string& source) {
  ParsedMaze parsed(2 * sides.width + 1, 2 * sides.height + 1, true);
  const bool onIsWall = sides.shareOfBorder() >= 0.5;
  for (std::size_t cell = 0; cell < sides.bits.size(); ++cell) {
    const std::size_t x = 2 * (cell % sides.width) + 1;
    const std::size_t y = 2 * (cell / sides.width) + 1;
    const auto build = [&](SideBit side, std::size_t column, std::size_t row) {
      if (((sides.bits[cell] & side) != 0) == onIsWall) parsed.setRock(column, row, true);
    };
    build(NorthBit, x, y - 1);
    build(EastBit, x + 1, y);
    build(SouthBit, x, y + 1);
    build(WestBit, x - 1, y);
    for (const std::size_t row : {y - 1, y + 1}) {
      for (const std::size_t column : {x - 1, x + 1}) parsed.setRock(column, row, true);
    }
  }
  parsed.source = source + " of each cell's walls";
  if (const std::size_t count = sides.disagreements(); count > 0)
    parsed.notices.push_back(
        "In " + withCommas(count) + (count == 1 ? " place" : " places") +
        " only one of two neighbours has the wall between them, and it stands.");
  return parsed;
}

std::optional<ParsedMaze> traceWallBits(const Symbols& symbols, const std::string& source) {
  // With fewer kinds or cells, neighbours could agree by chance.
  constexpr std::size_t kLeastKinds = 4;
  constexpr std::size_t kLeastCells = 6;
  constexpr std::size_t kRowsTried = 16;
  const std::vector<std::size_t> counts = symbols.counts();
  std::vector<std::uint8_t> numbers(counts.size());
  for (std::size_t kind = 0; kind < counts.size(); ++kind) {
    const std::optional<std::uint8_t> number = switchesIn(symbols.kinds[kind].name);
    if (!number && counts[kind] > 0) return std::nullopt;
    numbers[kind] = number.value_or(0);
  }
  if (counts.size() <= kLeastKinds || symbols.cells.size() < kLeastCells ||
      std::ranges::max(numbers) < 8)
    return std::nullopt;

  // Programs differ on which bit is which side, but in only one order do neighbours agree.
  const auto agrees = [](const CellSides& sides) {
    return 40 * sides.disagreements() <= sides.bits.size();
  };
  std::array<unsigned, 4> order{0, 1, 2, 3};
  do {
    if (!agrees(sidesOf(symbols, std::min(symbols.height, kRowsTried), numbers, order))) continue;
    const CellSides sides = sidesOf(symbols, symbols.height, numbers, order);
    if (agrees(sides)) return traceCellSides(sides, source == "text" ? "a list" : source);
  } while (std::ranges::next_permutation(order).found);
  return std::nullopt;
}

}  // namespace clew
