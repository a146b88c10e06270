#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string_view>

#include "algorithms/api/run.hpp"
#include "step/heap.hpp"

namespace clew {

enum class Ties : std::uint8_t { Oldest, Newest, Leftmost, Nearest };
inline constexpr Option::Choice kTieRules[]{{"oldest", "the cell added first"},
                                            {"newest", "the cell added last"},
                                            {"leftmost", "the cell with least x, then y", {}, 2},
                                            {"nearest", "the cell nearest the goal"}};
inline constexpr OptionOf<Ties> kTies{
    {.id = "ties", .name = "Break ties for", .choices = std::span(kTieRules).first(3)}};
/// The same option, for a search that adds an estimate to a cost.
inline constexpr OptionOf<Ties> kTiesByEstimate{{.id = kTies.id,
                                                 .name = kTies.name,
                                                 .choices = kTieRules,
                                                 .fallback = static_cast<int>(Ties::Nearest)}};

struct Priority {
  std::uint64_t value;
  /// It may break a tie.
  U32 estimate = 0;
};

/// The priority queue of a best-first search. A cell whose priority improves is simply added again,
/// and its stale entry is dropped when it surfaces.
class OpenList {
 public:
  /// Entries for cells that have the mark `taken` are stale.
  explicit OpenList(Run& run, std::string_view title = "open list", Mark taken = Mark::Visited);

  /// Ask this before each take(), since it is what drops the stale entries.
  bool empty() {
    for (; !heap_->empty(); heap_->dropTop()) {
      if (maze_->markOf(heap_->top().item) != taken_) return false;
    }
    return true;
  }
  U32 lowestPriority() const { return static_cast<U32>(heap_->top().key >> 32); }
  Cell take() { return heap_->pop().item; }

  void add(Cell cell, Priority priority) {
    ++added_;
    const U32 tie = ties_ == Ties::Nearest ? priority.estimate : tieOf(cell);
    const std::uint64_t capped =
        std::min<std::uint64_t>(priority.value, std::numeric_limits<U32>::max());
    heap_->push(capped << 32 | tie, cell);
  }

 private:
  U32 tieOf(Cell cell) const {
    if (ties_ != Ties::Leftmost) return ties_ == Ties::Oldest ? added_ : ~added_;
    const auto [x, y] = maze_->space().placeOf(cell);
    return x * maze_->space().rowCount() + y;
  }

  const Maze* maze_;
  Heap* heap_;
  Mark taken_;
  Ties ties_;
  U32 added_ = 0;
};

}  // namespace clew
