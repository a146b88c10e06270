#include "algorithms/generate/weighted_walls.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace clew {

WallWeights::WallWeights(Run& run) : shuffle_(run.space().edgeLimit(), run.random()) {
  const Space& space = run.space();
  if (space.graph() == nullptr || !space.graph()->hasCosts) return;
  std::vector<std::uint64_t> keys;
  for (const Graph::Edge& edge : space.graph()->edges)
    keys.push_back(std::uint64_t{edge.cost} << 32 |
                   shuffle_.rankOf(space.edgeAt(edge.from, space.towards(edge.from, edge.to))));
  std::ranges::sort(keys);
  Order order{{}, std::vector<U32>(space.edgeLimit())};
  for (const std::uint64_t key : keys) {
    order.walls.push_back(shuffle_.itemAt(static_cast<U32>(key)));
    order.ranks[order.walls.back()] = static_cast<U32>(order.walls.size() - 1);
  }
  byCost_ = std::make_shared<const Order>(std::move(order));
}

void WallsByWeight::listBatch() {
  // Plain passes: the first becomes SIMD, and the others have no branch to mispredict.
  const Space& space = maze_->space();
  const Shuffle weights = weights_.shuffle();
  const U32 first = std::exchange(rank_, rank_ + kRanksPerBatch);
  std::array<Edge, kRanksPerBatch> all{};
  for (U32 i = 0; i < kRanksPerBatch; ++i) all[i] = weights.itemAt(first + i);
  for (U32 i = 0; weights_.areCosts() && i < kRanksPerBatch; ++i)
    all[i] = weights_.wallAt(first + i);
  std::span<Edge> edges = all;
  const auto keepIf = [&](auto test) {
    std::size_t kept = 0;
    for (const Edge edge : edges) {
      edges[kept] = edge;
      kept += static_cast<std::size_t>(test(edge));
    }
    edges = edges.first(kept);
  };
  keepIf([limit = space.edgeLimit()](Edge edge) { return edge < limit; });
  for (const Edge edge : edges) prefetch(space.allPorts()[space.sideOf(edge).cell]);
  keepIf([&](Edge edge) { return space.isEdge(edge); });

  taken_ = 0;
  count_ = edges.size();
  for (std::size_t i = 0; i < count_; ++i) {
    const auto [cell, port] = space.sideOf(edges[i]);
    batch_[i] = space.move(cell, port);
  }
  const auto walls = std::span(batch_).first(count_);
  for (const Move& wall : walls) {
    for (const Cell cell : {wall.from, wall.to}) {
      sets_->prefetchItem(cell);
      prefetch(maze_->words()[cell]);
    }
  }
  for (const Move& wall : walls) {
    for (const Cell cell : {wall.from, wall.to}) sets_->prefetchParent(cell);
  }
}

FrontierWalls::FrontierWalls(Run& run)
    : maze_(&run.maze()),
      weights_(run),
      ranks_(&run.keep<RankSet>("walls to try", weights_.shuffle().size())) {
  run.exhibit({"walls to try", [walls = *this](std::size_t most) {
                 Exhibit::Rows list{static_cast<std::size_t>(walls.ranks_->count())};
                 for (const U32 weight : walls.ranks_->least(most))
                   list.rows.push_back({walls.sideOf(weight).cell,
                                        (walls.weights_.areCosts() ? "rank " : "weight ") +
                                            std::to_string(weight)});
                 return list;
               }});
}

}  // namespace clew
