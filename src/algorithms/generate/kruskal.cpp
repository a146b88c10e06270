// Kruskal's minimum spanning tree (1956), over the same weights as Prim's.

#include "algorithms/api/run.hpp"
#include "algorithms/generate/weighted_walls.hpp"

namespace clew::kruskal {
namespace {

constexpr CodeLine kPseudocode[]{
    {"make each cell a set of its own", "Every cell starts as a set of its own.", CodeLine::Detail},
    {"for each wall, lightest first", "The next lightest wall is one of {cell}'s.",
     CodeLine::Detail},
    {"  if it parts two different sets",
     "{cell} and {before} are already in one set, so the wall between them stays.",
     CellRule::LightestUntriedWall},
    {"    carve it, and merge the sets",
     "Carved between {cell} and {before}, merging their sets. Sets left: {n}.",
     CellRule::LightestUntriedWall},
};
using Line = LineOf<kPseudocode>;

Steps carve(Run& run) {
  Maze& maze = run.maze();
  DisjointSets& sets = run.keepSetsOfCells("sets");
  WallsByWeight walls(run, sets);
  co_await run.prepare();
  run.at(Line("make each cell a set of its own"), kNoCell);
  if (run.space().cellCount() == 1) maze.open(0);

  while (sets.count() > 1) {
    const Move wall = walls.next();
    run.at(Line("for each wall"), wall.to);
    const U32 set = sets.find(wall.from);
    const U32 otherSet = sets.find(wall.to);
    if (set == otherSet) {
      co_await run.step(Line("if it parts two different sets"), wall.from);
      continue;
    }
    maze.carve(wall.from, wall.port);
    sets.unite(set, otherSet);
    co_await run.step(Line("carve it"), wall.from);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "kruskal",
      .name = "Kruskal",
      .family = "Merging sets",
      .summary = "Opens walls all over, lightest first, merging islands into one.",
      .cost = "Time very nearly n. It keeps a set for each cell.",
      .rival = "prim",
      .guarantee = Guarantee::Perfect,
      .needs = {Capability::Walls},
      .key = {{"sets", "Sets, a colour each"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::kruskal
