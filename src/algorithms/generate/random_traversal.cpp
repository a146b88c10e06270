// Random traversal: takes a random frontier edge, so a cell with more of them is likelier to be
// next.

#include "algorithms/api/run.hpp"

namespace clew::random_traversal {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Check, Carve, Offer };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  List& frontier = run.keep<List>("walls to try");
  run.exhibit(Exhibit::queue("walls to try", frontier, [&maze](U32 wall) {
    const Cell outside =
        maze.grid().neighbour(wall / kDirCount, static_cast<Dir>(wall % kDirCount));
    return Exhibit::Row{outside, maze.isOpen(outside) ? "carved since" : ""};
  }));

  const auto offerWalls = [&](Cell cell) {
    for (const Dir dir : maze.sidesToClosed(cell)) {
      maze.mark(grid.neighbour(cell, dir), Mark::Frontier);
      frontier.push(cell * kDirCount + indexOf(dir));
      run.line(Offer, grid.neighbour(cell, dir));
    }
  };

  const Cell first = run.randomCell();
  maze.open(first);
  offerWalls(first);
  co_await run.step(Begin, first);

  while (!frontier.empty()) {
    const U32 wall = frontier.takeAt(run.random().below(frontier.size()));
    const Side side{wall / kDirCount, static_cast<Dir>(wall % kDirCount)};
    const Cell outside = grid.neighbour(side.cell, side.dir);
    run.line(Take, outside);
    if (maze.isOpen(outside)) {
      run.line(Check, outside);
      continue;
    }
    maze.unmark(outside);
    maze.carve(side.cell, side.dir);
    run.line(Carve, outside);
    offerWalls(outside);
    co_await run.step(Repeat, outside);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "random-traversal",
      .name = "Random traversal",
      .family = "Growing trees",
      .summary = "Opens a random frontier wall. Grows as a round blob.",
      .guarantee = Guarantee::Perfect,
      .shapes = kWalledShapes,
      .key = {{"frontier", "Frontier"}},
      .pseudocode =
          {
              {"open a random cell", "Starts at {cell}."},
              {"while the frontier has a wall", "Walls on the frontier: {n}.", CodeLine::Detail},
              {"  take one at random", "Draws a wall that leads to {cell}.", CodeLine::Detail},
              {"  if it leads to a new cell", "{cell} has been carved since, so that wall stays.",
               CodeLine::Detail},
              {"    carve through it",
               "Drew a wall at random, and carved through it from {from} to {cell}."},
              {"    add that cell's walls", "The wall to {cell} joins the frontier.",
               CodeLine::Detail},
          },
      .run = carve,
  };
}

}  // namespace clew::random_traversal
