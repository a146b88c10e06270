#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "maze/costs.hpp"
#include "maze/maze.hpp"

namespace clew {

/// Measures a maze outward from one cell, in slices, without marking it.
class Flood {
 public:
  Flood(const Maze& maze, const Costs& costs, Cell source);

  /// Floods a little further. True once it has reached a target or every cell it can.
  bool spreadSome(std::span<const Cell> targets = {});

  /// The cell reached last, which is as far from the source as any reached so far.
  Cell farthest() const { return last_.cell; }
  /// The least cost from the source to farthest(), in the units of Costs.
  U32 distance() const { return last_.cost; }

 private:
  struct Arrival {
    U32 cost;
    Cell cell;

    auto operator<=>(const Arrival&) const = default;
  };

  std::deque<Arrival>* cheapestQueue();
  void enqueue(Move move, Arrival arrival);

  const Maze* maze_;
  const Costs* costs_;
  std::vector<bool> reached_;
  /// A queue for each price that a move can have. Each stays sorted by itself, so no heap is
  /// needed, unless the ports have costs of their own. Then the first is one.
  std::vector<std::deque<Arrival>> queues_;
  Arrival last_{0, kNoCell};
};

}  // namespace clew
