#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "algorithms/api/run.hpp"

namespace clew {

/// A different random weight for every edge: its rank in a shuffle. So the edges can be listed by
/// weight without sorting, and a weight is enough to name its edge. Generators that call this first
/// get the same weights from the same seed.
inline Shuffle drawEdgeWeights(Run& run) { return {run.grid().edgeLimit(), run.random()}; }

/// Lists a grid's edges, lightest first. They lie all over the grid, so on a large one each is a
/// wait for memory; listing them in batches lets the user have a whole batch fetched at once.
class EdgesByWeight {
 public:
  explicit EdgesByWeight(Run& run) : grid_(&run.grid()), weights_(drawEdgeWeights(run)) {}

  /// The next few. It may be none, even though more are to come.
  std::span<const Edge> nextBatch();

 private:
  static constexpr std::size_t kRanksPerBatch = 256;

  const Grid* grid_;
  Shuffle weights_;
  U32 rank_ = 0;
  std::array<Edge, kRanksPerBatch> batch_{};
};

}  // namespace clew
