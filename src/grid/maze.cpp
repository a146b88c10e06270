#include "clew/grid/maze.hpp"

#include <cstdint>

#include "clew/grid/random.hpp"

namespace clew {

void Maze::unmarkAll(Cell first, Cell end) {
  for (Cell cell = first; cell < end; ++cell) {
    if (at(cell) != at(cell).bare()) unmark(cell);
  }
}

std::string Maze::hash() const {
  const Size size = grid_->size();
  std::uint64_t hash = scramble(static_cast<std::uint64_t>(grid_->shape()) + 1);
  hash = scramble(hash + (std::uint64_t{size.width} << 32 | size.height));

  const bool tiles = grid_->shape() == Shape::Tile;
  const Cell count = grid_->cellCount();
  for (Cell first = 0; first < count; first += 8) {
    std::uint64_t walls = 0;
    for (Cell cell = first; cell < first + 8 && cell < count; ++cell) {
      walls = walls << 8 | (tiles ? static_cast<unsigned>(isOpen(cell)) : passages(cell).bits());
    }
    hash = scramble(hash + walls + 1);
  }

  std::string digits(16, '0');
  for (char& digit : digits) {
    digit = "0123456789abcdef"[hash >> 60];
    hash <<= 4;
  }
  return digits;
}

}  // namespace clew
