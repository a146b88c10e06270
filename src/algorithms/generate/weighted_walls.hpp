// Walls with random weights, for the minimum spanning trees. A wall's weight is its rank in a
// shuffle, so walls can be listed by weight without sorting, and a weight is enough to name its
// wall. Each class draws that shuffle when it is made, so the same seed gives both the same
// weights.
#pragma once

#include <array>
#include <cstddef>

#include "algorithms/api/run.hpp"
#include "step/rank_set.hpp"

namespace clew {

/// All the walls, lightest first. They lie all over the space, so on a large one each is a wait for
/// memory. It therefore lists them in batches, and has a whole batch's cells and sets fetched at
/// once.
class WallsByWeight {
 public:
  WallsByWeight(Run& run, const DisjointSets& sets)
      : maze_(&run.maze()), sets_(&sets), weights_(run.space().edgeLimit(), run.random()) {}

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
  Shuffle weights_;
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
    const Side side = maze_->space().sideOf(weights_.itemAt(weight));
    return maze_->isOpen(side.cell) ? maze_->space().across(side.cell, side.port) : side;
  }

  const Maze* maze_;
  Shuffle weights_;
  RankSet* ranks_;
};

}  // namespace clew
