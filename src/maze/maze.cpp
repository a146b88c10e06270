#include "maze/maze.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/random.hpp"

namespace clew {

Maze::Maze(Grid grid)
    : grid_(std::move(grid)),
      margin_(grid_.rowCount() > 1 ? static_cast<std::ptrdiff_t>(grid_.size().width) : 1),
      storage_(grid_.cellCount() + 2 * static_cast<std::size_t>(margin_)),
      cells_(&storage_.slot(0) + margin_) {}

void Maze::unmarkAll(Cell first, Cell end) {
  const std::span words(cells_ + first, cells_ + end);
  if (Journal::isListening()) {
    for (U32& word : words) {
      if (word != CellState(word).bare().bits()) Journal::willChange(word);
    }
  }
  for (U32& word : words) word = CellState(word).bare().bits();
}

bool Maze::openSome() {
  const Cell end = std::min<Cell>(opened_ + kWordsPerSlice, grid_.cellCount());
  const std::span words(cells_ + opened_, cells_ + end);
  Journal::willChangeAll(words);
  const std::span<const std::uint8_t> sides = grid_.allSides().subspan(opened_);
  U32 ends = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    words[i] = CellState(sides[i]).opened().bits();
    ends += DirSet::fromBits(sides[i]).size();
  }
  for (Cell cell = opened_; grid_.absentCount() > 0 && cell < end; ++cell) {
    if (!grid_.has(cell)) cells_[cell] = 0;
  }
  // Each passage has two ends, which may lie in different slices.
  countOpenings(static_cast<int>(std::exchange(oddEnd_, (oddEnd_ + ends) % 2) + ends) / 2);
  opened_ = end;
  return end == grid_.cellCount();
}

void Maze::lay(Cell cell, DirSet passages) {
  set(cell, CellState(passages.bits()).opened());
  int toEarlier = 0;
  for (const Dir dir : passages) toEarlier += grid_.neighbour(cell, dir) < cell ? 1 : 0;
  countOpenings(grid_.shape() == Shape::Tile ? 1 : toEarlier);
}

void Maze::dig(Cell tile) {
  if (isOpen(tile)) return;
  const DirSet floor = sidesWhere(tile, [](CellState other) { return other.isOpen(); });
  for (const Dir dir : floor) {
    const Cell next = grid_.neighbour(tile, dir);
    set(next, at(next).withPassage(opposite(dir)));
  }
  set(tile, CellState(at(tile).opened().bits() | floor.bits()));
  countOpenings(1);
}

void Maze::fill(Cell tile) {
  if (!isOpen(tile)) return;
  for (const Dir dir : passages(tile)) {
    const Cell next = grid_.neighbour(tile, dir);
    set(next, at(next).withWall(opposite(dir)));
  }
  set(tile, CellState(0));
  countOpenings(-1);
}

std::string Maze::hash() const {
  const Size size = grid_.size();
  std::uint64_t hash = scramble(static_cast<std::uint64_t>(grid_.shape()) + 1);
  hash = scramble(hash + (std::uint64_t{size.width} << 32 | size.height));

  const bool tiles = grid_.shape() == Shape::Tile;
  const Cell count = grid_.cellCount();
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
