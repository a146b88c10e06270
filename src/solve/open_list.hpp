#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string_view>

#include "clew/algorithm/run.hpp"

namespace clew {

/// `informed` searches have an estimate, and prefer the cell nearer the goal by default.
Option tiesOption(bool informed);

/// The priority queue of a best-first search. A cell whose priority improves is simply added again;
/// the caller drops the stale entry when it surfaces.
class OpenList {
 public:
  explicit OpenList(Run& run)
      : heap_(&run.keep<Heap<3>>(std::string_view{})),
        ties_(static_cast<Ties>(run.option("ties"))) {}

  bool empty() const { return heap_->empty(); }
  Word lowestPriority() const { return heap_->top()[0]; }
  Cell top() const { return heap_->top()[2]; }
  Cell pop() { return heap_->pop()[2]; }

  void push(Cell cell, std::uint64_t priority, Word estimate = 0) {
    ++added_;
    Word tie = estimate;
    if (ties_ != Ties::Nearest) tie = ties_ == Ties::Oldest ? added_ : ~added_;
    const std::uint64_t capped =
        std::min<std::uint64_t>(priority, std::numeric_limits<Word>::max());
    heap_->push({static_cast<Word>(capped), tie, cell});
  }

 private:
  enum class Ties : std::uint8_t { Oldest, Newest, Nearest };

  Heap<3>* heap_;
  Ties ties_;
  Word added_ = 0;
};

/// If a passage is the cheapest way yet to the cell behind it, notes its cost in `g`, puts that
/// cell on the frontier and returns true. It marks `line` when it compares costs.
inline bool relax(Run& run, Table& g, Cell cell, Dir dir, unsigned line) {
  const Cell next = run.grid().neighbour(cell, dir);
  const Mark mark = run.maze().markOf(next);
  if (mark == Mark::Visited) return false;
  const Word cost = g[cell] + run.costs().entering(next, dir);
  run.line(line, next);
  if (mark == Mark::Frontier && cost >= g[next]) return false;
  g.set(next, cost);
  run.addToFrontier(cell, dir);
  return true;
}

}  // namespace clew
