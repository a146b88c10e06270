#include "clew/grid/maze.hpp"

#include <algorithm>
#include <cstdint>

#include "clew/grid/random.hpp"

namespace clew {

void Maze::unmarkAll(Cell first, Cell end) {
  for (Cell cell = first; cell < end; ++cell) {
    if (at(cell) != at(cell).bare()) unmark(cell);
  }
}

bool Maze::openSome() {
  const Cell end = std::min<Cell>(opened_ + kWordsPerSlice, grid_->cellCount());
  constexpr DirSet kOneOfEachPair{Dir::E, Dir::SE, Dir::S, Dir::SW};
  unsigned passages = 0;
  for (; opened_ < end; ++opened_) {
    const DirSet sides = grid_->sides(opened_);
    set(opened_, CellState(sides.bits()).opened());
    // The polar centre's passages are counted from their other ends.
    if (opened_ > 0 || grid_->shape() != Shape::Polar) passages += (sides & kOneOfEachPair).size();
  }
  countOpenings(static_cast<int>(passages));
  return end == grid_->cellCount();
}

void Maze::dig(Cell tile) {
  if (isOpen(tile)) return;
  CellState state = at(tile).opened();
  for (const Dir dir : grid_->sides(tile)) {
    const Cell next = grid_->neighbour(tile, dir);
    if (!isOpen(next)) continue;
    state = state.withPassage(dir);
    set(next, at(next).withPassage(opposite(dir)));
  }
  set(tile, state);
  countOpenings(1);
}

void Maze::fill(Cell tile) {
  if (!isOpen(tile)) return;
  for (const Dir dir : passages(tile)) {
    const Cell next = grid_->neighbour(tile, dir);
    set(next, at(next).withWall(opposite(dir)));
  }
  set(tile, CellState(0));
  countOpenings(-1);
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
