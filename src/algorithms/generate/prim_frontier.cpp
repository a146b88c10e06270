// The "Prim" of most maze programs: it takes a random frontier cell, and has no weights at all.

#include "algorithms/api/run.hpp"
#include "algorithms/generate/growth.hpp"

namespace clew::prim_frontier {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Carve, Offer };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  List& frontier = run.keep<List>("frontier");
  run.exhibit(Exhibit::queue("frontier", frontier));

  const auto offerNeighbours = [&](Cell cell) {
    const auto isNew = [](CellState other) { return other == CellState(0); };
    for (const Dir dir : maze.sidesWhere(cell, isNew)) {
      const Cell outside = run.grid().neighbour(cell, dir);
      maze.mark(outside, Mark::Frontier);
      frontier.push(outside);
      run.line(Offer, outside);
    }
  };

  const Cell first = run.randomCell();
  maze.open(first);
  offerNeighbours(first);
  co_await run.step(Begin, first);

  while (!frontier.empty()) {
    const Cell cell = frontier.takeAt(run.random().below(frontier.size()));
    run.line(Take, cell);
    maze.unmark(cell);
    joinToMaze(run, cell);
    run.line(Carve, cell);
    offerNeighbours(cell);
    co_await run.step(Repeat, cell);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "prim-frontier",
      .name = "Frontier Prim",
      .family = "Growing trees",
      .summary = "Adds a random frontier cell. Radial, with the most dead ends.",
      .guarantee = Guarantee::Perfect,
      .shapes = kWalledShapes,
      .key = {{"frontier", "Frontier"}},
      .pseudocode =
          {
              {"open a random cell", "Starts at {cell}."},
              {"while the frontier has a cell", "Cells on the frontier: {n}.", CodeLine::Detail},
              {"  take one at random", "Draws {cell} from the frontier.", CodeLine::Detail},
              {"  carve to it from the maze",
               "Drew {cell} from the frontier at random, and joined it to {from}."},
              {"  add its new neighbours", "{cell} joins the frontier.", CodeLine::Detail},
          },
      .run = carve,
  };
}

}  // namespace clew::prim_frontier
