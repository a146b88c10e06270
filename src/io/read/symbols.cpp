#include "io/read/symbols.hpp"

#include <algorithm>
#include <utility>

#include "io/read/lines.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {
namespace {

constexpr std::size_t kMostKindsOfSymbol = 255;
constexpr std::size_t kLongestName = 30;

/// Text may yet lose a margin, or turn out to have two characters to a tile.
void checkRoom(std::size_t width, std::size_t height) {
  if (std::uint64_t{width} * height > std::uint64_t{3} * kMaxCells)
    checkTracedSize(width, height, false);
}

}  // namespace

std::vector<std::size_t> Symbols::counts() const {
  std::vector<std::size_t> found(kinds.size());
  for (const Index cell : cells) ++found[cell];
  return found;
}

std::string Symbols::where(std::size_t x, std::size_t y) const {
  const auto column = static_cast<std::size_t>(std::max(left + static_cast<int>(x), 0));
  if (y < lineNumbers.size()) return placeInText(lineNumbers[y], column * stride);
  return "row " + std::to_string(top + static_cast<int>(y) + 1) + ", column " +
         std::to_string(column + 1);
}

std::size_t Symbols::lengthOfRow(std::size_t y) const {
  std::size_t length = width;
  while (length > 0 && at(length - 1, y) == kBlank) --length;
  return length;
}

void Symbols::resize(Edges by) {
  if (by == Edges{}) return;
  const auto [above, right, below, before] = by;
  const int columns = static_cast<int>(width) + before + right;
  const int rows = static_cast<int>(height) + above + below;
  if (columns < 1 || rows < 1)
    throw InputError("edges", "That takes away all of the grid, which is " + std::to_string(width) +
                                  " x " + std::to_string(height) + ".");
  checkRoom(static_cast<std::size_t>(columns), static_cast<std::size_t>(rows));
  std::vector<Index> resized;
  std::vector<std::size_t> lines;
  resized.reserve(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows));
  for (int y = -above; y < rows - above; ++y) {
    // Before the first, these wrap round to past the last.
    const auto row = static_cast<std::size_t>(y);
    for (int x = -before; x < columns - before; ++x) {
      const auto column = static_cast<std::size_t>(x);
      resized.push_back(row < height && column < width ? at(column, row) : kBlank);
    }
    if (!lineNumbers.empty()) lines.push_back(lineNumbers[y < 0 ? 0 : std::min(row, height - 1)]);
  }
  cells = std::move(resized);
  lineNumbers = std::move(lines);
  width = static_cast<std::size_t>(columns);
  height = static_cast<std::size_t>(rows);
  left -= before;
  top -= above;
}

void Symbols::crop() {
  if (isWhole) return;
  const auto [columns, rows] = std::pair{static_cast<int>(width), static_cast<int>(height)};
  Edges blank{rows, columns, rows, columns};
  std::size_t index = 0;
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      if (cells[index++] == kBlank) continue;
      blank = {std::min(blank[0], y), std::min(blank[1], columns - 1 - x), rows - 1 - y,
               std::min(blank[3], x)};
    }
  }
  if (blank[0] == rows) refuseFile("There is no maze in this file: all its cells are empty.");
  resize({-blank[0], -blank[1], -blank[2], -blank[3]});
  for (std::size_t side = 0; side < blank.size(); ++side) blankAround[side] += blank[side];
}

void SymbolRows::beginRow(std::optional<std::size_t> line) {
  rowStarts_.push_back(symbols_.cells.size());
  if (line) symbols_.lineNumbers.push_back(*line);
  checkRoom(symbols_.width, rowStarts_.size());
}

void SymbolRows::add(std::string_view name, std::optional<std::uint32_t> colour) {
  Symbols::Index index = Symbols::kBlank;
  if (name.size() == 1) {
    Symbols::Index& known = indexOfByte_[static_cast<std::uint8_t>(name[0])];
    index = known = known != Symbols::kBlank ? known : indexOf(name, colour);
  } else if (!name.empty()) {
    index = indexOf(name, colour);
  }
  symbols_.cells.push_back(index);
  symbols_.width = std::max(symbols_.width, symbols_.cells.size() - rowStarts_.back());
}

Symbols::Index SymbolRows::indexOf(std::string_view name, std::optional<std::uint32_t> colour) {
  if (const auto found = indexes_.find(name); found != indexes_.end()) return found->second;
  if (indexes_.size() == kMostKindsOfSymbol)
    refuseFile("There is no maze in this file: by " +
               symbols_.where(symbols_.cells.size() - rowStarts_.back(), rowStarts_.size() - 1) +
               " it has " + std::to_string(kMostKindsOfSymbol) + " different symbols.");
  symbols_.kinds.push_back({utf8Of(charactersOf(name).substr(0, kLongestName)), colour});
  return indexes_[std::string(name)] = static_cast<Symbols::Index>(symbols_.kinds.size() - 1);
}

Symbols SymbolRows::finish() && {
  symbols_.height = rowStarts_.size();
  checkRoom(symbols_.width, symbols_.height);
  rowStarts_.push_back(symbols_.cells.size());
  std::vector<Symbols::Index> padded(symbols_.width * symbols_.height);
  for (std::size_t y = 0; y < symbols_.height; ++y)
    std::copy_n(symbols_.cells.data() + rowStarts_[y], rowStarts_[y + 1] - rowStarts_[y],
                padded.data() + y * symbols_.width);
  symbols_.cells = std::move(padded);
  return std::move(symbols_);
}

}  // namespace clew
