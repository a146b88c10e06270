#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "space/space.hpp"
#include "step/journal.hpp"

namespace clew {

/// A maze that no seed can rebuild, as a person drew it or a file gave it, in a byte a cell.
///
///   bits 0-3  the walls on its east, south-east, south and south-west sides, or on `tile`, a Tile
///   bits 4-7  its terrain's cost less one, or 15 if it is outside the outline
///
/// Links hold these bytes, so the layout is fixed.
class Drawing {
 public:
  /// Water leads only to other water.
  enum class Tile : std::uint8_t { Floor, Rock, Water };

  static constexpr std::size_t kMostCoins = 1000;
  static constexpr std::size_t kMostEnemies = 100;

  /// All floor, with no walls.
  explicit Drawing(Space space) : space_(std::move(space)), cells_(space_.cellCount()) {}
  Drawing(Shape shape, Size size) : Drawing(Space(shape, size)) {}

  const Space& space() const { return space_; }
  bool isTiled() const { return space_.has(Capability::Tiles); }
  std::span<const std::uint8_t> bytes() const { return cells_; }
  std::span<std::uint8_t> bytes() { return cells_; }
  /// False if bytes() have been given values that mean nothing.
  bool isValid() const;

  bool isOutside(Cell cell) const { return cells_[cell] >= kOutside; }
  void setOutside(Cell cell, bool outside);
  bool hasOutline() const;

  U32 terrain(Cell cell) const { return isOutside(cell) ? 1 : (cells_[cell] >> 4U) + 1U; }
  void setTerrain(Cell cell, U32 cost);
  bool hasTerrain() const;

  Tile tile(Cell cell) const { return static_cast<Tile>(cells_[cell] & kLow); }
  void setTile(Cell cell, Tile tile) { setLow(cell, static_cast<unsigned>(tile)); }
  bool isFloor(Cell cell) const {
    return !isOutside(cell) && (!isTiled() || tile(cell) != Tile::Rock);
  }

  /// For a side that has a neighbour, on a shape with walls.
  bool hasWall(Cell cell, Port port) const;
  void setWall(Cell cell, Port port, bool stands);

  /// The sides along which a cell and its neighbour are both inside the outline.
  PortSet portsInside(Cell cell) const;
  PortSet passages(Cell cell) const;

  bool operator==(const Drawing& other) const;

  /// Each in rising order.
  std::vector<Cell> coins;
  std::vector<Cell> enemies;

 private:
  static constexpr unsigned kLow = 0x0f;
  static constexpr unsigned kOutside = 0xf0;

  static unsigned bitOf(Side owner) { return 1U << Space::rankOf(owner); }
  void setLow(Cell cell, unsigned bits) {
    cells_[cell] = static_cast<std::uint8_t>((cells_[cell] & kOutside) | bits);
  }

  Space space_;
  std::vector<std::uint8_t> cells_;
};

/// A drawing with its start and goal.
struct Sketch {
  Drawing drawing;
  Cell start;
  Cell goal;

  bool operator==(const Sketch&) const = default;
};

}  // namespace clew
