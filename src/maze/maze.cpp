#include "maze/maze.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/random.hpp"
#include "space/compass.hpp"

namespace clew {

namespace {

std::ptrdiff_t marginFor(const Space& space) {
  const auto width = static_cast<std::ptrdiff_t>(space.size().width);
  if (space.isOrthogonal()) return space.rowCount() > 1 ? width : 1;
  return space.has(Capability::Lattice) ? width + 1 : 0;
}

}  // namespace

Maze::Maze(Space space)
    : space_(std::move(space)),
      margin_(marginFor(space_)),
      hasOddPorts_(space_.hasOddPorts()),
      storage_(space_.cellCount() + 2 * static_cast<std::size_t>(margin_)),
      cells_(&storage_.slot(0) + margin_) {}

PortSet Maze::onewayPassagesInto(Cell cell) const {
  PortSet ports;
  for (const Port port : space_.ports(cell)) {
    const auto [other, back] = space_.across(cell, port);
    ports.addIf(passages(other).has(back), port);
  }
  return ports;
}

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
  const Cell end = std::min<Cell>(opened_ + kWordsPerSlice, space_.cellCount());
  const std::span words(cells_ + opened_, cells_ + end);
  Journal::willChangeAll(words);
  const std::span<const std::uint8_t> sides = space_.allPorts().subspan(opened_);
  U32 ends = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    words[i] = CellState(sides[i]).opened().bits();
    ends += PortSet::fromBits(sides[i]).size();
  }
  for (Cell cell = opened_; space_.absentCount() > 0 && cell < end; ++cell) {
    if (!space_.contains(cell)) cells_[cell] = 0;
  }
  // Each passage has two ends, which may lie in different slices.
  countOpenings(static_cast<int>(std::exchange(oddEnd_, (oddEnd_ + ends) % 2) + ends) / 2);
  opened_ = end;
  return end == space_.cellCount();
}

void Maze::lay(Cell cell, PortSet passages) {
  set(cell, CellState(passages.bits()).opened());
  // Each passage is counted from one end: its later one, or its only one.
  int toEarlier = 0;
  for (const Port port : passages) {
    const auto [other, back] = space_.across(cell, port);
    toEarlier += other < cell || !space_.waysFrom(other).has(back) ? 1 : 0;
  }
  countOpenings(space_.has(Capability::Tiles) ? 1 : toEarlier);
}

void Maze::dig(Cell tile) {
  if (isOpen(tile)) return;
  const PortSet floor = portsWhere(tile, [](CellState other) { return other.isOpen(); });
  for (const Port port : floor) {
    const Cell next = space_.neighbour(tile, port);
    set(next, at(next).withPassage(opposite(port)));
  }
  set(tile, CellState(at(tile).opened().bits() | floor.bits()));
  countOpenings(1);
}

void Maze::fill(Cell tile) {
  if (!isOpen(tile)) return;
  for (const Port port : passages(tile)) {
    const Cell next = space_.neighbour(tile, port);
    set(next, at(next).withWall(opposite(port)));
  }
  set(tile, CellState(0));
  countOpenings(-1);
}

std::string Maze::hash() const {
  const Size size = space_.size();
  std::uint64_t hash = scramble(static_cast<std::uint64_t>(space_.shape()) + 1);
  hash = scramble(hash + (std::uint64_t{size.width} << 32 | size.height));

  const bool tiles = space_.has(Capability::Tiles);
  const Cell count = space_.cellCount();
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
