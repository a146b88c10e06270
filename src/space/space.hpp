#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "space/compass.hpp"
#include "space/tiling.hpp"

namespace clew {

struct Move {
  Cell from;
  Port port;
  Cell to;
};

/// Names the boundary between two neighbours, the same from either side.
using Edge = std::uint32_t;

/// Which cells there are and which of them touch. Each cell has numbered ports, and each port has a
/// cell beyond it, a port that leads back and a cost. It never changes, and copies share their
/// tables.
class Space {
 public:
  explicit Space(const Grid& grid);
  Space(Shape shape, Size size) : Space(Grid{shape, size}) {}
  /// One that knows only its size and places until prepareSome() is true, for it or any copy.
  static Space unprepared(const Grid& grid);
  bool prepareSome() const { return tiling_->prepareSome(); }

  /// The same space with only some of its cells, given the ports that are left to each. Cells keep
  /// their numbers, and those that are left out have no ports.
  Space masked(std::vector<std::uint8_t> ports) const;
  bool contains(Cell cell) const { return !mask_ || ports_[cell] != 0; }
  std::uint32_t absentCount() const { return absent_; }

  const Grid& grid() const { return tiling_->grid(); }
  /// Null unless it has the capability Graph.
  const Graph* graph() const { return grid().graph.get(); }
  const ShapeInfo& info() const { return tiling_->info(); }
  Shape shape() const { return info().shape; }
  bool has(Capability capability) const { return capabilities_.meet({capability}); }
  const Embedding& embedding() const { return *tiling_; }
  Size size() const { return size_; }
  std::uint32_t cellCount() const { return cellCount_; }

  // Places.

  std::uint32_t rowCount() const { return rowCount_; }
  Cell rowStart(std::uint32_t row) const {
    return rows_ != nullptr ? rows_->start(row) : row * size_.width;
  }
  std::uint32_t rowLength(std::uint32_t row) const {
    return rows_ != nullptr ? rows_->length(row) : size_.width;
  }
  bool holds(Place place) const { return place.y < rowCount() && place.x < rowLength(place.y); }
  Cell cellAt(Place place) const { return rowStart(place.y) + place.x; }
  Place placeOf(Cell cell) const {
    return rows_ != nullptr ? rows_->placeOf(cell) : Place{cell % size_.width, cell / size_.width};
  }

  // Ports.

  /// Those that have a cell beyond them.
  PortSet ports(Cell cell) const { return PortSet::fromBits(ports_[cell]); }
  /// The bits of those, for every cell.
  std::span<const std::uint8_t> allPorts() const { return {ports_, cellCount_}; }
  Cell neighbour(Cell cell, Port port) const { return cell + offsetsAt(cell)[indexOf(port)]; }
  const Links::Offsets& offsetsAt(Cell cell) const {
    if (isLattice_) [[likely]]
      return latticeOffsets_;
    return linksOf(cell).offsets;
  }
  /// The port by which that neighbour leads back to this cell.
  Port back(Cell cell, Port port) const {
    if (isLattice_) [[likely]]
      return opposite(port);
    return linksOf(cell).backs[indexOf(port)];
  }
  /// Both of those: the same edge, seen from the neighbour.
  Side across(Cell cell, Port port) const {
    if (isLattice_) [[likely]]
      return {cell + latticeOffsets_[indexOf(port)], opposite(port)};
    const Links& links = linksOf(cell);
    return {cell + links.offsets[indexOf(port)], links.backs[indexOf(port)]};
  }
  /// kPortCount for each cell, or none if every move costs 1.
  std::span<const std::uint32_t> portCosts() const { return tiling_->tables().costs; }

  /// The ports by which a cell may be left. Only a directed graph has others.
  PortSet waysFrom(Cell cell) const {
    return has(Capability::TwoWay) ? ports(cell)
                                   : PortSet::fromBits(tiling_->tables().waysOut[cell]);
  }

  Move move(Cell cell, Port port) const { return {cell, port, neighbour(cell, port)}; }
  Move reversed(Move move) const { return {move.to, back(move.from, move.port), move.from}; }
  /// The port that leads to an adjacent cell, or on tiles to a diagonal one.
  Port towards(Cell cell, Cell adjacent) const;
  Move between(Cell cell, Cell adjacent) const { return {cell, towards(cell, adjacent), adjacent}; }

  /// The ports of a cell whose neighbours pass a test.
  template <typename Test>
  PortSet portsWhere(Cell cell, Test test) const {
    PortSet found;
    for (const Port port : ports(cell)) found.addIf(test(neighbour(cell, port)), port);
    return found;
  }
  /// True if a cell's only neighbours are those before and after it in its row and its column.
  bool isOrthogonal() const { return edgeBits_ == 1; }
  /// False if no cell has any but the ports 0, 2, 4 and 6. The space must be prepared.
  bool hasOddPorts() const { return tiling_->tables().hasOddPorts; }

  // Edges.

  /// Every edge's number is below this, though not every such number is an edge.
  std::uint32_t edgeLimit() const { return cellCount() << edgeBits_; }
  bool isEdge(Edge edge) const {
    if (edge >= edgeLimit()) return false;
    const Side side = sideOf(edge);
    return (ports(side.cell) & linksOf(side.cell).owned).has(side.port);
  }
  Side sideOf(Edge edge) const {
    const unsigned slot = edge & ((1U << edgeBits_) - 1);
    return {edge >> edgeBits_, static_cast<Port>(((slot << skipBits_) + kFirstOwned) % kPortCount)};
  }
  Edge edgeAt(Cell cell, Port port) const {
    const Side owner = ownerOf(cell, port);
    return owner.cell << edgeBits_ | rankOf(owner) >> skipBits_;
  }
  /// Of the two sides that meet at an edge, the one that names it.
  Side ownerOf(Cell cell, Port port) const {
    return linksOf(cell).owned.has(port) ? Side{cell, port} : across(cell, port);
  }
  /// Which of its cell's ports an owner is, from 0. On a grid it is below 4.
  static unsigned rankOf(Side owner) { return (indexOf(owner.port) - kFirstOwned) % kPortCount; }

  // What only some spaces can answer well.

  /// See the capabilities Estimate and Distance.
  std::uint32_t distance(Place from, Place to) const { return tiling_->distance(from, to); }
  std::uint32_t distance(Cell from, Cell to) const { return distance(placeOf(from), placeOf(to)); }
  /// For each cell, the estimate to a goal that its graph gives it. Usually there are none.
  std::span<const std::uint32_t> ownEstimatesTo(Cell goal) const {
    if (graph() == nullptr || goal != graph()->goal) return {};
    return tiling_->tables().estimates;
  }
  /// In a straight line between centres. On a Lattice that is a whole number.
  std::uint64_t fourTimesSquaredDistance(Place from, Place to) const {
    return tiling_->fourTimesSquaredDistance(from, to);
  }
  /// If it is Planar: of some ports of a cell, the one that turns least from the move that led in.
  Port straightest(Cell cell, Port heading, PortSet among) const;
  /// All sides of a cell, whether or not it has neighbours there. A port that is no side is stairs.
  PortSet outlineOf(Cell cell) const { return tiling_->outlineOf(placeOf(cell)); }
  /// A side of a cell that faces out of the space, if it is on the border.
  std::optional<Port> outward(Cell cell) const {
    return tiling_->outward(placeOf(cell), ports(cell));
  }

 private:
  explicit Space(std::shared_ptr<Tiling> tiling);

  /// Edges are numbered from each cell's east side, and links depend on those numbers.
  static constexpr unsigned kFirstOwned = 2;

  /// The masks choose among the three layouts of the table. A test would cost more than the loads.
  const Links& linksOf(Cell cell) const {
    return links_[kinds_[cell & kindMask_] + (cell & cellMask_)];
  }

  std::shared_ptr<Tiling> tiling_;
  std::shared_ptr<const std::vector<std::uint8_t>> mask_;
  std::uint32_t absent_ = 0;
  // Copies and short cuts, for speed.
  Capabilities capabilities_;
  Size size_;
  std::uint32_t rowCount_;
  std::uint32_t cellCount_;
  /// If all cells have the same links, which lead back by the opposite port.
  bool isLattice_;
  Links::Offsets latticeOffsets_{};
  unsigned edgeBits_;
  unsigned skipBits_;
  Cell kindMask_;
  Cell cellMask_;
  const UnevenRows* rows_;
  const std::uint8_t* ports_;
  const Links* links_;
  const std::uint16_t* kinds_;
};

}  // namespace clew
