// The "Prim" of most maze programs: it takes a random frontier cell, and has no weights at all.

#include "algorithms/api/run.hpp"
#include "algorithms/generate/carving.hpp"
#include "algorithms/generate/frontier_cells.hpp"

namespace clew::prim_frontier {
namespace {

constexpr CodeLine kPseudocode[]{
    {"open a random cell", "Starts at {cell}.", CellRule::AnyCell},
    {"while the frontier has a cell", "Cells on the frontier: {n}.", CodeLine::Detail},
    {"  take one at random", "Draws {cell} from the frontier.", CodeLine::Detail},
    {"  carve to it from the maze",
     "Drew {cell} from the frontier at random, and joined it to {from}.", CellRule::AnyFrontier},
    {"  add its new neighbours", "{cell} joins the frontier.", CodeLine::Detail},
};
using Line = LineOf<kPseudocode>;

Steps carve(Run& run) {
  Maze& maze = run.maze();
  FrontierCells frontier(run);

  const Cell first = run.randomCell();
  maze.open(first);
  frontier.addAround(first, Line("add its new neighbours"));
  co_await run.step(Line("open a random cell"), first);

  while (!frontier.empty()) {
    const Cell cell = frontier.takeAny(run.random());
    run.at(Line("take one at random"), cell);
    maze.unmark(cell);
    joinToMaze(run, cell);
    run.at(Line("carve to it from the maze"), cell);
    frontier.addAround(cell, Line("add its new neighbours"));
    co_await run.step(Line("while the frontier has a cell"), cell);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "prim-frontier",
      .name = "Frontier Prim",
      .family = "Growing trees",
      .summary = "Adds a random frontier cell. Radial, with the most dead ends.",
      .cost = "Time n. It keeps the frontier.",
      .rival = "random-traversal",
      .guarantee = Guarantee::Perfect,
      .needs = {Capability::Walls},
      .key = {{"frontier", "Frontier"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::prim_frontier
