#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <span>
#include <vector>

#include "space/compass.hpp"
#include "space/tiling.hpp"

namespace clew {

/// A tiling that only has to list each cell's neighbours. Cells whose ports lead alike share their
/// links, so it answers as fast as a lattice does.
///
/// Of an edge's two ports, just one must be owned. No two cells may be joined twice.
class ListedTiling : public Tiling {
 public:
  bool prepareSome() override;
  PortSet outlineOf(Place /*place*/) const override { return kOrthogonal; }
  std::optional<Port> outward(Place place, PortSet ports) const override;

 protected:
  using Neighbours = std::array<std::optional<Place>, kPortCount>;

  /// The margin beside a seam.
  static constexpr double kRoomForMarks = 1.2;

  explicit ListedTiling(const Grid& grid);

  virtual Neighbours neighboursOf(Place place) const = 0;
  /// Gives each cell of a row a number, which it shares only with cells whose ports lead alike, so
  /// that one of them is listed for all. 0 is shared with none. Rows come in order, and those on a
  /// layer's border are left out. The two ends of a row are listed whatever their numbers.
  virtual void findPatterns(std::uint32_t /*y*/, std::span<std::uint8_t> row) {
    std::ranges::fill(row, 1);
  }
  /// These four, or some of them.
  virtual PortSet ownedAt(Place /*place*/) const { return {kEast, kSouthEast, kSouth, kSouthWest}; }

  /// The place so many steps away, if it is in the same layer.
  std::optional<Place> stepped(Place place, Port port, int steps = 1) const;
  std::uint32_t layerOf(Place place) const { return place.y / size().height; }
  Place withinLayer(Place place) const { return {place.x, place.y % size().height}; }
  static std::uint32_t apart(std::uint32_t a, std::uint32_t b) { return a > b ? a - b : b - a; }

  /// For layers of unit squares.
  Point centreOfSquare(Place place) const;
  Segment sideOfSquare(Place place, Direction side) const;
  Spot squareUnder(Point point) const;
  /// The layer that a point is in, or is nearest to.
  std::uint32_t layerNear(Point point) const;

 private:
  Cell cellAt(Place place) const;
  void fillRow(std::uint32_t y);
  Port backOf(Place place, Port port, Place next) const;
  void fill(Place place);

  std::uint32_t rowsFilled_ = 0;
  std::vector<std::uint8_t> patterns_;
  /// For each pattern, the first cell that had it, or 0.
  std::array<Cell, 256> models_{};
  /// By their ports, offsets and backs.
  std::map<std::array<std::uint32_t, kPortCount + 1>, std::uint16_t> kinds_;
};

}  // namespace clew
