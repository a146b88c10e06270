#include "io/read/grid_shape.hpp"

#include <algorithm>

namespace clew {

Ring::Ring(const Symbols& symbols, std::size_t insetBy)
    : inset(insetBy), counts(symbols.kinds.size()) {
  for (std::size_t y = inset; y + inset < symbols.height && 2 * inset < symbols.width; ++y) {
    const bool whole = y == inset || y + inset + 1 == symbols.height;
    const std::size_t step = whole ? 1 : std::max<std::size_t>(symbols.width - 2 * inset - 1, 1);
    for (std::size_t x = inset; x + inset < symbols.width; x += step) {
      ++counts[symbols.at(x, y)];
      ++size;
    }
  }
}

bool Ring::isBorderOf(std::size_t kind) const {
  return size >= 16 && gapsIn(kind) <= std::clamp<std::size_t>(size / 10, 2, inset == 0 ? size : 4);
}

Pieces::Pieces(const Symbols& symbols, SymbolSet kinds) {
  const std::size_t width = symbols.width;
  std::vector<bool> unseen(symbols.cells.size());
  std::size_t total = 0;
  for (std::size_t i = 0; i < unseen.size(); ++i)
    total += (unseen[i] = kinds[symbols.cells[i]]) ? 1U : 0U;
  std::vector<std::uint32_t> stack;
  const auto reach = [&](std::size_t cell) {
    if (cell >= unseen.size() || !unseen[cell]) return;
    unseen[cell] = false;
    stack.push_back(static_cast<std::uint32_t>(cell));
  };
  for (std::size_t first = 0; first < unseen.size(); ++first) {
    std::size_t size = 0;
    for (reach(first); !stack.empty(); ++size) {
      const std::size_t cell = stack.back();
      stack.pop_back();
      joinsFirstAndLastCell = joinsFirstAndLastCell || (first == 0 && cell + 1 == unseen.size());
      if (cell % width > 0) reach(cell - 1);
      if ((cell + 1) % width > 0) reach(cell + 1);
      reach(cell - width);
      reach(cell + width);
    }
    if (size == 0) continue;
    ++count;
    largest = std::max(largest, static_cast<double>(size) / static_cast<double>(total));
  }
}

bool isSideOf(const Symbols& symbols, std::size_t side, SymbolSet kinds) {
  const bool isLevel = side % 2 == 0;
  const std::size_t length = isLevel ? symbols.width : symbols.height;
  const std::size_t last = (isLevel ? symbols.height : symbols.width) - 1;
  const std::size_t fixed = side == 0 || side == 3 ? 0 : last;
  std::size_t found = 0;
  for (std::size_t i = 0; i < length; ++i)
    found += kinds[isLevel ? symbols.at(i, fixed) : symbols.at(fixed, i)] ? 1U : 0U;
  return 3 * found >= 2 * length;
}

}  // namespace clew
