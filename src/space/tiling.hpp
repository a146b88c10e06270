#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "space/embedding.hpp"
#include "space/grid.hpp"
#include "space/uneven_rows.hpp"

namespace clew {

/// One port of one cell.
struct Side {
  Cell cell;
  Port port;
};

/// Where the ports of one kind of cell lead. Its size makes finding one in a table a shift.
struct alignas(64) Links {
  using Offsets = std::array<std::uint32_t, kPortCount>;

  /// What to add to the cell's number, to get the one beyond each port. Except on a lattice, it is
  /// 0 where there is none.
  Offsets offsets;
  /// The port by which that one leads back.
  std::array<Port, kPortCount> backs;
  /// An edge has two ports, and takes its number from the one that is in this set.
  PortSet owned;
};

/// All that a space needs to answer at full speed.
struct PortTables {
  /// A PortSet for each cell.
  std::unique_ptr<std::uint8_t[]> ports;
  /// One for all cells, one for each kind of cell, or one for each cell. It must not move.
  std::vector<Links> links;
  /// Each cell's kind, if there are kinds.
  std::unique_ptr<std::uint16_t[]> kinds;
  /// kPortCount for each cell, unless every move costs 1.
  std::vector<std::uint32_t> costs;
  /// For a graph: the ports by which each cell may be left, and its own estimates if it has any.
  std::vector<std::uint8_t> waysOut;
  std::vector<std::uint32_t> estimates;
  std::optional<UnevenRows> rows;
  /// Each cell has room to number 2, 4 or 8 edges: every other port from 2, every port from 2 to 5,
  /// or all. This is 1, 2 or 3.
  unsigned edgeBits = 3;
  bool hasOddPorts = true;
};

/// What is particular to one shape at one size. It fills in the tables, and answers whatever is not
/// asked at every step. Everyone else uses it through a Space.
class Tiling : public Embedding {
 public:
  const Grid& grid() const { return grid_; }
  const ShapeInfo& info() const { return *info_; }
  Size size() const { return grid_.size; }
  std::uint32_t cellCount() const { return cellCount_; }
  const PortTables& tables() const { return tables_; }
  /// Fills in a slice of the tables. True once they are whole.
  virtual bool prepareSome() = 0;

  // These are described in Space.
  virtual PortSet outlineOf(Place place) const = 0;
  virtual std::optional<Port> outward(Place /*place*/, PortSet /*ports*/) const { return {}; }
  virtual std::uint32_t distance(Place from, Place to) const = 0;
  virtual std::uint64_t fourTimesSquaredDistance(Place /*from*/, Place /*to*/) const { return 0; }
  /// The port that goes straight on, after a move by `heading` into a place.
  virtual Port ahead(Place /*place*/, Port heading) const { return heading; }

 protected:
  static constexpr std::uint32_t kCellsPerSlice = 1 << 17;

  explicit Tiling(const Grid& grid)
      : info_(&grid.info()), grid_(grid), cellCount_(static_cast<std::uint32_t>(grid.cellCount())) {
    tables_.ports = std::make_unique_for_overwrite<std::uint8_t[]>(cellCount_);
  }

  PortTables& tablesToFill() { return tables_; }

  /// Fills in a row's ports, if between its ends they repeat every two cells.
  template <typename PortsAt>
  void fillRepeatingRow(Cell first, std::uint32_t length, PortsAt portsAt) {
    std::uint8_t* row = &tables_.ports[first];
    const std::uint32_t last = length - 1;
    for (const std::uint32_t x : {0U, std::min(1U, last), std::min(2U, last), last})
      row[x] = static_cast<std::uint8_t>(portsAt(x).bits());
    for (std::uint32_t done = 2; done + 1 < last; done *= 2)
      std::copy_n(row + 1, std::min(done, last - 1 - done), row + 1 + done);
  }

 private:
  const ShapeInfo* info_;
  Grid grid_;
  std::uint32_t cellCount_;
  PortTables tables_;
};

}  // namespace clew
