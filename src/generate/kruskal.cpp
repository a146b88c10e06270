// Kruskal's minimum spanning tree (1956), over the same weights as Prim's.

#include "clew/algorithm/run.hpp"
#include "clew/generate/edge_weights.hpp"

namespace clew {
namespace {

enum Line : std::uint8_t { Begin, EachWall, Compare, Merge };

Steps carve(Run& run) {
  const Grid& grid = run.grid();
  const Shuffle weights = drawEdgeWeights(run);
  DisjointSets& sets = run.keepSets("sets", grid.cellCount());
  while (!sets.zeroSome()) co_await Run::rest();
  if (grid.cellCount() == 1) run.maze().open(0);
  run.line(Begin, kNoCell);

  for (Word weight = 0; sets.count() > 1; ++weight) {
    const Edge edge = weights.itemAt(weight);
    if (!grid.isEdge(edge)) continue;
    const auto [cell, dir] = grid.sideOf(edge);
    run.line(EachWall, cell);

    const Word set = sets.find(cell);
    const Word otherSet = sets.find(grid.neighbour(cell, dir));
    if (set == otherSet) {
      co_await run.step(Compare, cell);
    } else {
      run.maze().carve(cell, dir);
      sets.unite(set, otherSet);
      co_await run.step(Merge, cell);
    }
  }
}

}  // namespace

Algorithm kruskal() {
  return {
      .id = "kruskal",
      .name = "Kruskal",
      .family = "Merging sets",
      .summary = "Opens walls all over, lightest first, merging islands into one.",
      .guarantee = Guarantee::Perfect,
      .shapes = kWalledShapes,
      .key = {{"sets", "Sets, a colour each"}},
      .pseudocode =
          {
              "make each cell a set of its own",
              "for each wall, lightest first",
              "  if it parts two different sets",
              "    carve it, and merge the sets",
          },
      .run = carve,
  };
}

}  // namespace clew
