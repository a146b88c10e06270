#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "algorithms/api/run.hpp"
#include "step/heap.hpp"

namespace clew {

/// `informed` searches have an estimate, and prefer the cell nearer the goal by default.
Option tiesOption(bool informed);

/// The priority queue of a best-first search. A cell whose priority improves is simply added again;
/// the caller drops the stale entry when it surfaces.
class OpenList {
 public:
  /// Entries for cells that have the mark `taken` are stale.
  explicit OpenList(Run& run, std::string_view title = "open list", Mark taken = Mark::Visited);

  bool empty() const { return heap_->empty(); }
  U32 lowestPriority() const { return static_cast<U32>(heap_->top().key >> 32); }
  Cell top() const { return heap_->top().item; }
  Cell pop() { return heap_->pop().item; }

  void push(Cell cell, std::uint64_t priority, U32 estimate = 0) {
    ++added_;
    U32 tie = estimate;
    if (ties_ != Ties::Nearest) tie = ties_ == Ties::Oldest ? added_ : ~added_;
    const std::uint64_t capped = std::min<std::uint64_t>(priority, std::numeric_limits<U32>::max());
    heap_->push(capped << 32 | tie, cell);
  }

 private:
  enum class Ties : std::uint8_t { Oldest, Newest, Nearest };

  Heap* heap_;
  Ties ties_;
  U32 added_ = 0;
};

/// Each cell's least known cost from the start: g, in the textbooks. Call zeroSome() until it is
/// true; then no cell has been reached, and every cost is the largest there is.
class BestCosts {
 public:
  explicit BestCosts(Run& run) : run_(&run), table_(&run.keep<Table>(run.grid().cellCount())) {}

  bool zeroSome() { return table_->zeroSome(); }
  U32 operator[](Cell cell) const { return ~(*table_)[cell]; }
  void set(Cell cell, U32 cost) { table_->set(cell, ~cost); }
  /// For the inspector: g if the cell has been reached, and with an estimate, h and f too.
  Figures figuresOf(Cell cell, std::optional<double> estimate = {}, double weight = 1) const;

  /// As Run::waysOn(). On open ground most ways improve on nothing, and it is quicker to find
  /// those all at once than with a branch each.
  DirSet waysOn(Cell cell) const {
    const DirSet ways = run_->waysOn(cell);
    if (ways.size() < 3 || Journal::isListening()) return ways;
    // Copies, which the compiler need not load again for each way.
    const U32* best = table_->contents().data();
    const U32 here = ~best[cell];
    const Grid::Offsets& offsets = run_->grid().offsetsAt(cell);
    const Costs& costs = run_->costs();
    DirSet better;
    for (const Dir dir : ways) {
      const Cell next = cell + offsets[indexOf(dir)];
      better.addIf(here + costs.entering(next, dir) < ~best[next], dir);
    }
    return better;
  }

  /// If a passage is the cheapest way yet to the cell behind it, notes its cost, puts that cell on
  /// the frontier and returns true. It marks `line` when it compares costs.
  bool relax(Cell cell, Dir dir, unsigned line) {
    const Cell next = run_->grid().neighbour(cell, dir);
    const Mark mark = run_->maze().markOf(next);
    if (mark == Mark::Visited) return false;
    const U32 cost = (*this)[cell] + run_->costs().entering(next, dir);
    Run::line(line, next);
    if (mark == Mark::Frontier && cost >= (*this)[next]) return false;
    set(next, cost);
    run_->addToFrontier(cell, dir);
    return true;
  }

 private:
  Run* run_;
  Table* table_;
};

}  // namespace clew
