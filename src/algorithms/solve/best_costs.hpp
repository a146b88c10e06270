// g and f, as the textbooks call them.
#pragma once

#include <cstdint>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "algorithms/solve/open_list.hpp"

namespace clew {

/// Each cell's least known cost from the start. Until a cell is reached, that is the largest there
/// is.
class BestCosts {
 public:
  explicit BestCosts(Run& run) : run_(&run), table_(&run.keep<Table>(run.space().cellCount())) {
    run.measureBy(
        [g = *this](Cell cell) { return g.hasReached(cell) ? Figures{.g = g[cell]} : Figures{}; });
  }

  bool hasReached(Cell cell) const { return (*table_)[cell] != 0; }
  U32 operator[](Cell cell) const { return ~(*table_)[cell]; }
  void set(Cell cell, U32 cost) { table_->set(cell, ~cost); }

  /// As Run::waysOn(). On open ground most ways improve on nothing, and it is quicker to find
  /// those all at once than with a branch each.
  PortSet waysOn(Cell cell) const {
    const PortSet ways = run_->waysOn(cell);
    if (ways.size() < 3 || Journal::isListening()) return ways;
    // Copies, which the compiler need not load again for each way.
    const U32* best = table_->contents().data();
    const U32 here = ~best[cell];
    const Links::Offsets& offsets = run_->space().offsetsAt(cell);
    const Costs& costs = run_->costs();
    PortSet better;
    for (const Port port : ways) {
      const Cell next = cell + offsets[indexOf(port)];
      better.addIf(here + costs.of({cell, port, next}) < ~best[next], port);
    }
    return better;
  }

 private:
  const Run* run_;
  Table* table_;
};

/// f = g + weight * h. It is scaled to stay a whole number, which keeps its order.
class TotalCosts {
 public:
  /// The weight counts in tenths.
  static constexpr U32 kWeightOfOne = 10;

  TotalCosts(Run& run, const BestCosts& g, const Heuristic& h, U32 weight = kWeightOfOne)
      : g_(g), h_(h) {
    const U32 scale = weight % kWeightOfOne == 0 ? 1 : kWeightOfOne;
    gScale_ = scale * h.parts();
    hScale_ = weight * scale / kWeightOfOne;
    run.measureBy([g, h, weight](Cell cell) {
      if (!g.hasReached(cell)) return Figures{.h = h.inUnits(cell)};
      const double f = g[cell] + 1.0 * weight / kWeightOfOne * h.inUnits(cell);
      return Figures{g[cell], h.inUnits(cell), f, f, 1.0 * weight / kWeightOfOne};
    });
  }

  Priority operator()(Cell cell) const {
    const U32 h = h_(cell);
    return {std::uint64_t{gScale_} * g_[cell] + std::uint64_t{hScale_} * h, h};
  }

 private:
  BestCosts g_;
  Heuristic h_;
  U32 gScale_;
  U32 hScale_;
};

}  // namespace clew
