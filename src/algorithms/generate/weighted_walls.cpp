#include "algorithms/generate/weighted_walls.hpp"

#include <span>
#include <utility>

namespace clew {

void WallsByWeight::listBatch() {
  // Plain passes: the first becomes SIMD, and the others have no branch to mispredict.
  const Space& space = maze_->space();
  const Shuffle weights = weights_;
  const U32 first = std::exchange(rank_, rank_ + kRanksPerBatch);
  std::array<Edge, kRanksPerBatch> all{};
  for (U32 i = 0; i < kRanksPerBatch; ++i) all[i] = weights.itemAt(first + i);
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
      weights_(run.space().edgeLimit(), run.random()),
      ranks_(&run.keep<RankSet>("walls to try", weights_.size())) {
  run.exhibit({"walls to try", [walls = *this](std::size_t most) {
                 Exhibit::Rows list{static_cast<std::size_t>(walls.ranks_->count())};
                 for (const U32 weight : walls.ranks_->least(most))
                   list.rows.push_back(
                       {walls.sideOf(weight).cell, "weight " + std::to_string(weight)});
                 return list;
               }});
}

}  // namespace clew
