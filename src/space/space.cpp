#include "space/space.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "space/compass.hpp"
#include "space/irregular.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

constexpr std::uint16_t kOnlyKind = 0;

}  // namespace

Space::Space(std::shared_ptr<Tiling> tiling)
    : tiling_(std::move(tiling)),
      capabilities_(info().capabilities),
      size_(tiling_->size()),
      rowCount_(grid().rowCount()),
      cellCount_(tiling_->cellCount()),
      isLattice_(has(Capability::Lattice)) {
  const PortTables& tables = tiling_->tables();
  if (isLattice_) latticeOffsets_ = tables.links.front().offsets;
  edgeBits_ = tables.edgeBits;
  skipBits_ = edgeBits_ == 1 ? 1 : 0;
  kindMask_ = tables.kinds ? ~Cell{0} : 0;
  cellMask_ = !tables.kinds && tables.links.size() > 1 ? ~Cell{0} : 0;
  rows_ = tables.rows ? &*tables.rows : nullptr;
  ports_ = tables.ports.get();
  links_ = tables.links.data();
  kinds_ = tables.kinds ? tables.kinds.get() : &kOnlyKind;
}

Space::Space(const Grid& grid) : Space(unprepared(grid)) {
  while (!prepareSome()) continue;
}

Space Space::unprepared(const Grid& grid) {
  constexpr std::array kRegular{makeSquares, makeTiles, makeHexagons, makeTriangles, makeRings};
  const auto number = static_cast<std::size_t>(grid.shape);
  return Space(number < kRegular.size() ? kRegular[number](grid.size)
                                        : irregularShapes().tilingOf(grid));
}

Space Space::masked(std::vector<std::uint8_t> ports) const {
  Space space = *this;
  space.absent_ = static_cast<std::uint32_t>(std::ranges::count(ports, 0));
  space.mask_ = std::make_shared<const std::vector<std::uint8_t>>(std::move(ports));
  space.ports_ = space.mask_->data();
  return space;
}

Port Space::towards(Cell cell, Cell adjacent) const {
  // Own ports come first, since on a narrow grid a diagonal's offset can equal another's.
  for (const PortSet some : {ports(cell), kDiagonal}) {
    for (const Port port : some) {
      if (neighbour(cell, port) == adjacent) return port;
    }
  }
  return {};
}

Port Space::straightest(Cell cell, Port heading, PortSet among) const {
  const Port ahead = tiling_->ahead(placeOf(cell), heading);
  for (const int turn : {0, 1, -1, 2, -2, 3, -3}) {
    if (among.has(turned(ahead, turn))) return turned(ahead, turn);
  }
  return opposite(ahead);
}

}  // namespace clew
