#pragma once

#include "algorithms/api/run.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "step/heap.hpp"

namespace clew {

/// What LPA* and D* Lite know, which outlasts a change to the maze. Each cell has a cost g from the
/// search's source, and a cost rhs, which is the best that its neighbours' g offer it. While the
/// two differ the cell is in doubt, and is on the queue.
class RepairableCosts final : public Container {
 public:
  enum Source : std::uint8_t { Start, Goals };

  RepairableCosts(Run& run, Source source);

  /// Puts the source on the queue, unless that has been done. True if it had not.
  bool begin();
  /// Works out a cell's rhs again, and puts it on the queue or takes it off.
  void update(Cell cell);
  /// True while the queue holds a cell that could change the cost of this one.
  bool isInDoubt(Cell cell);
  /// The cell with the lowest key. Ask isInDoubt() first.
  Cell take() { return queue_->pop().item; }
  bool isTooHigh(Cell cell) const { return g(cell) > rhs(cell); }
  /// These set g to rhs, and to no cost at all.
  void settle(Cell cell) { g_->set(cell, ~rhs(cell)); }
  void forget(Cell cell) { g_->set(cell, 0); }
  /// The ports of the cells whose rhs this one's g may decide.
  PortSet dependants(Cell cell) const;

  bool hasWay(Cell cell) const { return g(cell) != kInfinite; }
  /// The goal with the lowest key.
  Cell nearestGoal() const;
  /// The cheapest way to the source, from a cell that is not in doubt.
  std::vector<Cell> wayFrom(Cell cell) const;
  /// The path or plan that is drawn.
  List& route() const { return *route_; }
  /// The moves of it that the robot has made.
  Counter& walked() const { return *walked_; }
  /// The robot has moved at this cost. Raising all later keys by it leaves those on the queue low
  /// enough, so that they need not be worked out again.
  void raiseKeys(U32 cost) { Journal::write(raise_, raise_ + cost); }

  std::int64_t count() const override { return 0; }
  std::span<const U32> contents() const override { return {&raise_, 1}; }

 private:
  static constexpr U32 kInfinite = ~U32{0};

  U32 g(Cell cell) const { return ~(*g_)[cell]; }
  U32 rhs(Cell cell) const { return ~(*rhs_)[cell]; }
  U32 h(Cell cell) const;
  Heap::Key keyOf(Cell cell) const;
  bool isSource(Cell cell) const {
    return source_ == Start ? cell == run_->start() : run_->isGoal(cell);
  }
  /// The least cost through a neighbour, and that neighbour's port.
  std::pair<U32, Port> bestOffer(Cell cell) const;
  Exhibit::Rows waiting(std::size_t most) const;

  Run* run_;
  Source source_;
  Heuristic estimate_;
  Table* g_;
  Table* rhs_;
  Heap* queue_;
  Counter* walked_;
  List* route_ = nullptr;
  U32 raise_ = 0;
  bool hasBegun_ = false;
};

}  // namespace clew
