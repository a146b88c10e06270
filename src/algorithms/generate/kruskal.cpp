// Kruskal's minimum spanning tree (1956), over the same weights as Prim's.

#include "algorithms/api/run.hpp"
#include "algorithms/generate/edge_weights.hpp"

namespace clew::kruskal {
namespace {

enum Line : std::uint8_t { Begin, EachWall, Compare, Merge };

void prefetchFor(std::span<const Edge> edges, const Maze& maze, const DisjointSets& sets) {
  const auto forBothCells = [&](auto action) {
    for (const Edge edge : edges) {
      const auto [cell, dir] = maze.grid().sideOf(edge);
      action(cell);
      action(maze.grid().neighbour(cell, dir));
    }
  };
  forBothCells([&](Cell cell) {
    sets.prefetchItem(cell);
    prefetch(maze.words()[cell]);
  });
  forBothCells([&](Cell cell) { sets.prefetchParent(cell); });
}

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  EdgesByWeight walls(run);
  DisjointSets& sets = run.keepSets("sets", grid.cellCount());
  while (!sets.zeroSome()) co_await Run::rest();
  sets.leaveOut(grid.absentCount());
  run.line(Begin, kNoCell);
  if (grid.cellCount() == 1) co_return maze.open(0);

  for (;;) {
    const std::span<const Edge> batch = walls.nextBatch();
    prefetchFor(batch, maze, sets);
    for (const Edge wall : batch) {
      const auto [cell, dir] = grid.sideOf(wall);
      run.line(EachWall, grid.neighbour(cell, dir));
      const U32 set = sets.find(cell);
      const U32 otherSet = sets.find(grid.neighbour(cell, dir));
      if (set != otherSet) {
        maze.carve(cell, dir);
        sets.unite(set, otherSet);
      }
      co_await run.step(set == otherSet ? Compare : Merge, cell);
      if (sets.count() == 1) co_return;
    }
  }
}

}  // namespace

Algorithm entry() {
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
              {"make each cell a set of its own", "Every cell starts as a set of its own.",
               CodeLine::Detail},
              {"for each wall, lightest first", "The next lightest wall is one of {cell}'s.",
               CodeLine::Detail},
              {"  if it parts two different sets",
               "{cell} and {before} are already in one set, so the wall between them stays."},
              {"    carve it, and merge the sets",
               "Carved between {cell} and {before}, merging their sets. Sets left: {n}."},
          },
      .run = carve,
  };
}

}  // namespace clew::kruskal
