// Prim's minimum spanning tree (Jarnik 1930, Prim 1957) over fixed random edge weights.

#include "algorithms/api/run.hpp"
#include "algorithms/generate/edge_weights.hpp"
#include "step/rank_set.hpp"

namespace clew::prim {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Carve, Offer };

/// A frontier wall, as seen from the cell that is not yet in the maze.
Side outerSide(const Maze& maze, Edge wall) {
  const Side side = maze.grid().sideOf(wall);
  return maze.isOpen(side.cell) ? maze.grid().across(side.cell, side.dir) : side;
}

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  const Shuffle weights = drawEdgeWeights(run);
  auto& frontier = run.keep<RankSet>("walls to try", weights.size());
  while (!frontier.zeroSome()) co_await Run::rest();
  run.exhibit({"walls to try", [weights, &frontier, &maze](std::size_t most) {
                 Exhibit::Rows list{static_cast<std::size_t>(frontier.count())};
                 for (const U32 weight : frontier.least(most)) {
                   list.rows.push_back({outerSide(maze, weights.itemAt(weight)).cell,
                                        "weight " + std::to_string(weight)});
                 }
                 return list;
               }});

  // Of a new cell's walls, those to the maze leave the frontier and the others join it.
  const auto join = [&](Cell cell) {
    maze.set(cell, maze.at(cell).bare().opened());
    for (const Dir dir : grid.sides(cell)) frontier.toggle(weights.rankOf(grid.edgeAt(cell, dir)));
    for (const Dir dir : maze.sidesToClosed(cell)) {
      maze.mark(grid.neighbour(cell, dir), Mark::Frontier);
      run.line(Offer, grid.neighbour(cell, dir));
    }
  };

  const Cell first = run.randomCell();
  join(first);
  co_await run.step(Begin, first);

  while (!frontier.empty()) {
    const auto [outside, dir] = outerSide(maze, weights.itemAt(frontier.least()));
    run.line(Take, outside);
    maze.carve(outside, dir);
    run.line(Carve, outside);
    join(outside);
    co_await run.step(Repeat, outside);
  }
}

}  // namespace

Algorithm entry() {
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
              {"weigh each wall; open a random cell", "Starts at {cell}."},
              {"while the frontier has a wall", "Walls on the frontier: {n}.", CodeLine::Detail},
              {"  take the lightest", "The lightest wall on the frontier leads to {cell}.",
               CodeLine::Detail},
              {"  carve through it",
               "Carved from {from} to {cell}, through the lightest wall on the frontier."},
              {"  add the new cell's outer walls", "The wall to {cell} joins the frontier.",
               CodeLine::Detail},
          },
      .run = carve,
  };
}

}  // namespace clew::prim
