// Prim's minimum spanning tree (Jarnik 1930, Prim 1957) over fixed random edge weights.

#include "clew/algorithm/run.hpp"
#include "clew/generate/edge_weights.hpp"

namespace clew {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Check, Carve, Offer };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  const Shuffle weights = drawEdgeWeights(run);
  auto& frontier = run.keep<Heap<1>>("walls to try");

  const auto join = [&](Cell cell) {
    maze.set(cell, maze.at(cell).bare().opened());
    for (const Dir dir : maze.sidesToClosed(cell)) {
      const Cell outside = grid.neighbour(cell, dir);
      run.line(Offer, outside);
      maze.mark(outside, Mark::Frontier);
      frontier.push({weights.rankOf(grid.edgeAt(cell, dir))});
    }
  };

  const Cell first = run.randomCell();
  join(first);
  co_await run.step(Begin, first);

  while (!frontier.empty()) {
    const auto [cell, dir] = grid.sideOf(weights.itemAt(frontier.pop()[0]));
    const Cell outside = maze.isOpen(cell) ? grid.neighbour(cell, dir) : cell;
    run.line(Take, outside);
    if (maze.isOpen(outside)) {
      run.line(Check, outside);
      co_await run.effort();
      continue;
    }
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
              "  if it leads to a new cell",
              "    carve through it",
              "    add that cell's walls",
          },
      .run = carve,
  };
}

}  // namespace clew
