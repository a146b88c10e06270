#include "maze/drawing.hpp"

#include <algorithm>

#include "maze/costs.hpp"

namespace clew {

bool Drawing::isValid() const {
  const unsigned highestLow = isTiled() ? static_cast<unsigned>(Tile::Water) : kLow;
  const auto isKnown = [highestLow](unsigned byte) {
    return (byte & kLow) <= highestLow && (byte >= kOutside || byte >> 4U < Costs::kDearestTerrain);
  };
  const auto isList = [&](const std::vector<Cell>& cells, std::size_t most) {
    return cells.size() <= most &&
           std::ranges::adjacent_find(cells, std::greater_equal()) == cells.end() &&
           (cells.empty() || cells.back() < space_.cellCount());
  };
  return std::ranges::all_of(cells_, isKnown) && isList(coins, kMostCoins) &&
         isList(enemies, kMostEnemies);
}

void Drawing::setOutside(Cell cell, bool outside) {
  if (outside != isOutside(cell))
    cells_[cell] = static_cast<std::uint8_t>((cells_[cell] & kLow) | (outside ? kOutside : 0));
}

bool Drawing::hasOutline() const { return std::ranges::max(cells_) >= kOutside; }

void Drawing::setTerrain(Cell cell, U32 cost) {
  if (!isOutside(cell))
    cells_[cell] = static_cast<std::uint8_t>((cells_[cell] & kLow) | (cost - 1) << 4U);
}

bool Drawing::hasTerrain() const {
  return std::ranges::any_of(cells_, [](unsigned byte) { return byte > kLow && byte < kOutside; });
}

bool Drawing::hasWall(Cell cell, Port port) const {
  const Side owner = space_.ownerOf(cell, port);
  return (cells_[owner.cell] & bitOf(owner)) != 0;
}

void Drawing::setWall(Cell cell, Port port, bool stands) {
  const Side owner = space_.ownerOf(cell, port);
  setLow(owner.cell, (cells_[owner.cell] & kLow & ~bitOf(owner)) | (stands ? bitOf(owner) : 0));
}

PortSet Drawing::portsInside(Cell cell) const {
  return isOutside(cell) ? PortSet()
                         : space_.portsWhere(cell, [&](Cell other) { return !isOutside(other); });
}

PortSet Drawing::passages(Cell cell) const {
  if (!isFloor(cell)) return {};
  PortSet open;
  for (const Port port : portsInside(cell)) {
    open.addIf(isTiled() ? tile(space_.neighbour(cell, port)) == tile(cell) : !hasWall(cell, port),
               port);
  }
  return open;
}

bool Drawing::operator==(const Drawing& other) const {
  return space_.grid() == other.space_.grid() && cells_ == other.cells_ && coins == other.coins &&
         enemies == other.enemies;
}

}  // namespace clew
