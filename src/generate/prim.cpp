// Prim's minimum spanning tree (Jarnik 1930, Prim 1957) over fixed random edge weights.

#include "clew/algorithm/run.hpp"
#include "clew/generate/edge_weights.hpp"
#include "clew/step/rank_set.hpp"

namespace clew {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Carve, Offer };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  const Shuffle weights = drawEdgeWeights(run);
  auto& frontier = run.keep<RankSet>("walls to try", weights.size());
  while (!frontier.zeroSome()) co_await Run::rest();

  // Of a new cell's walls, those to the maze leave the frontier and the others join it.
  const auto join = [&](Cell cell) {
    maze.set(cell, maze.at(cell).bare().opened());
    for (const Dir dir : grid.sides(cell)) frontier.toggle(weights.rankOf(grid.edgeAt(cell, dir)));
    for (const Dir dir : maze.sidesToClosed(cell)) {
      run.line(Offer, grid.neighbour(cell, dir));
      maze.mark(grid.neighbour(cell, dir), Mark::Frontier);
    }
  };

  const Cell first = run.randomCell();
  join(first);
  co_await run.step(Begin, first);

  while (!frontier.empty()) {
    const auto [cell, dir] = grid.sideOf(weights.itemAt(frontier.least()));
    const Cell outside = maze.isOpen(cell) ? grid.neighbour(cell, dir) : cell;
    run.line(Take, outside);
    maze.carve(cell, dir);
    run.line(Carve, outside);
    join(outside);
    co_await run.step(Repeat, outside);
  }
}

}  // namespace

Algorithm prim() {
  return {
      .id = "prim",
      .name = "Prim",
      .family = "Growing trees",
      .summary = "Grows by the lightest wall on its frontier. Many short dead ends.",
      .guarantee = Guarantee::Perfect,
      .shapes = kWalledShapes,
      .key = {{"frontier", "Frontier"}},
      .pseudocode =
          {
              "weigh each wall; open a random cell",
              "while the frontier has a wall",
              "  take the lightest",
              "  carve through it",
              "  add the new cell's outer walls",
          },
      .run = carve,
  };
}

}  // namespace clew
