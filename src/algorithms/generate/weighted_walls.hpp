// Walls with random weights, for the minimum spanning trees. A wall's weight is its rank in a
// shuffle, so walls can be listed by weight without sorting, and a weight is enough to name its
// wall. Each class draws that shuffle when it is made, so the same seed gives both the same
// weights.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "algorithms/api/run.hpp"
#include "step/rank_set.hpp"

namespace clew {

/// The walls' order of weight, which can be read both ways. A graph's edges are in the order of
/// their own costs, and the shuffle only breaks ties.
class WallWeights {
 public:
  explicit WallWeights(Run& run);

  const Shuffle& shuffle() const { return shuffle_; }
  bool areCosts() const { return byCost_ != nullptr; }
  /// Past the last wall, this is no edge.
  Edge wallAt(U32 rank) const {
    if (!byCost_) return shuffle_.itemAt(rank);
    return rank < byCost_->walls.size() ? byCost_->walls[rank] : ~Edge{0};
  }
  U32 rankOf(Edge wall) const { return byCost_ ? byCost_->ranks[wall] : shuffle_.rankOf(wall); }

 private:
  struct Order {
    std::vector<Edge> walls;
    std::vector<U32> ranks;
  };

  Shuffle shuffle_;
  std::shared_ptr<const Order> byCost_;
};

/// All the walls, lightest first. They lie all over the space, so on a large one each is a wait for
/// memory. It therefore lists them in batches, and has a whole batch's cells and sets fetched at
/// once.
class WallsByWeight {
 public:
  WallsByWeight(Run& run, const DisjointSets& sets)
      : maze_(&run.maze()), sets_(&sets), weights_(run) {}

  /// There must be one left.
  Move next() {
    while (taken_ == count_) listBatch();
    return batch_[taken_++];
  }

 private:
  static constexpr U32 kRanksPerBatch = 256;

  void listBatch();

  const Maze* maze_;
  const DisjointSets* sets_;
  WallWeights weights_;
  U32 rank_ = 0;
  std::size_t taken_ = 0;
  std::size_t count_ = 0;
  std::array<Move, kRanksPerBatch> batch_{};
};

/// The walls between the maze and the cells outside it.
class FrontierWalls {
 public:
  explicit FrontierWalls(Run& run);

  bool empty() const { return ranks_->empty(); }
  /// As seen from the cell that is outside.
  Side lightest() const { return sideOf(ranks_->least()); }
  /// Call it when a cell has joined the maze. Its walls to the maze leave, and its others join.
  void surround(Cell cell) {
    const Space& space = maze_->space();
    // All are weighed before any is written, after which the space's tables would be read again.
    std::array<U32, kPortCount> weights;
    std::size_t count = 0;
    for (const Port port : space.ports(cell))
      weights[count++] = weights_.rankOf(space.edgeAt(cell, port));
    for (const U32 weight : std::span(weights).first(count)) ranks_->toggle(weight);
  }

 private:
  Side sideOf(U32 weight) const {
    const Side side = maze_->space().sideOf(weights_.wallAt(weight));
    return maze_->isOpen(side.cell) ? maze_->space().across(side.cell, side.port) : side;
  }

  const Maze* maze_;
  WallWeights weights_;
  RankSet* ranks_;
};

}  // namespace clew
