#include "algorithms/generate/edge_weights.hpp"

#include <utility>

namespace clew {

std::span<const Edge> EdgesByWeight::nextBatch() {
  // Three plain passes: the first becomes SIMD, and the others have no branch to mispredict.
  const Shuffle weights = weights_;
  const U32 first = std::exchange(rank_, rank_ + kRanksPerBatch);
  for (U32 i = 0; i < kRanksPerBatch; ++i) batch_[i] = weights.itemAt(first + i);
  std::span<Edge> edges = batch_;
  const auto keepIf = [&](auto test) {
    std::size_t kept = 0;
    for (const Edge edge : edges) {
      edges[kept] = edge;
      kept += static_cast<std::size_t>(test(edge));
    }
    edges = edges.first(kept);
  };
  keepIf([limit = grid_->edgeLimit()](Edge edge) { return edge < limit; });
  keepIf([&](Edge edge) { return grid_->isEdge(edge); });
  return edges;
}

}  // namespace clew
