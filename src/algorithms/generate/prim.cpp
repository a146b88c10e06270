// Prim's minimum spanning tree (Jarnik 1930, Prim 1957) over fixed random edge weights.

#include "algorithms/api/run.hpp"
#include "algorithms/generate/weighted_walls.hpp"

namespace clew::prim {
namespace {

constexpr CodeLine kPseudocode[]{
    {"weigh each wall; open a random cell", "Starts at {cell}.", CellRule::AnyCell},
    {"while the frontier has a wall", "Walls on the frontier: {n}.", CodeLine::Detail},
    {"  take the lightest", "The lightest wall on the frontier leads to {cell}.", CodeLine::Detail},
    {"  carve through it",
     "Carved from {from} to {cell}, through the lightest wall on the frontier.",
     CellRule::LightestFrontierWall},
    {"  add the new cell's outer walls", "The wall to {cell} joins the frontier.",
     CodeLine::Detail},
};
using Line = LineOf<kPseudocode>;

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  FrontierWalls frontier(run);
  co_await run.prepare();

  const auto join = [&](Cell cell) {
    maze.set(cell, maze.at(cell).bare().opened());
    frontier.surround(cell);
    for (const Port port : maze.portsToClosed(cell)) {
      maze.mark(space.neighbour(cell, port), Mark::Frontier);
      run.at(Line("add the new cell's outer walls"), space.neighbour(cell, port));
    }
  };

  const Cell first = run.randomCell();
  join(first);
  co_await run.step(Line("weigh each wall"), first);

  while (!frontier.empty()) {
    const auto [outside, port] = frontier.lightest();
    run.at(Line("take the lightest"), outside);
    maze.carve(outside, port);
    run.at(Line("carve through it"), outside);
    join(outside);
    co_await run.step(Line("while the frontier has a wall"), outside);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "prim",
      .name = "Prim",
      .family = "Growing trees",
      .summary = "Grows by the lightest wall on its frontier. Many short dead ends.",
      .cost = "Time n log n. It keeps the frontier.",
      .rival = "kruskal",
      .guarantee = Guarantee::Perfect,
      .needs = {Capability::Walls},
      .key = {{"frontier", "Frontier"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::prim
