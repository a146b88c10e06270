// Random traversal: takes a random frontier edge, so a cell with more of them is likelier to be
// next.

#include "algorithms/api/run.hpp"

namespace clew::random_traversal {
namespace {

constexpr CodeLine kPseudocode[]{
    {"open a random cell", "Starts at {cell}.", CellRule::AnyCell},
    {"while the frontier has a wall", "Walls on the frontier: {n}.", CodeLine::Detail},
    {"  take one at random", "Draws a wall that leads to {cell}.", CodeLine::Detail},
    {"  if it leads to a new cell", "{cell} has been carved since, so that wall stays.",
     CodeLine::Detail},
    {"    carve through it", "Drew a wall at random, and carved through it from {from} to {cell}.",
     CellRule::AnyFrontier},
    {"    add that cell's walls", "The wall to {cell} joins the frontier.", CodeLine::Detail},
};
using Line = LineOf<kPseudocode>;

/// Walls of the maze, each as a move out of it, to draw at random.
class WallBag {
 public:
  explicit WallBag(Run& run) : space_(&run.space()), sides_(&run.keep<List>("walls to try")) {
    run.exhibit(Exhibit::queue("walls to try", *sides_, [bag = *this, &run](U32 side) {
      const Cell outside = bag.unpacked(side).to;
      return Exhibit::Row{outside, run.maze().isOpen(outside) ? "carved since" : ""};
    }));
  }

  bool empty() const { return sides_->empty(); }
  void add(Move wall) { sides_->push(wall.from * kPortCount + indexOf(wall.port)); }
  Move draw(Random& random) { return unpacked(sides_->takeAt(random.below(sides_->size()))); }

 private:
  Move unpacked(U32 side) const {
    return space_->move(side / kPortCount, static_cast<Port>(side % kPortCount));
  }

  const Space* space_;
  List* sides_;
};

Steps carve(Run& run) {
  Maze& maze = run.maze();
  WallBag frontier(run);

  const auto offerWalls = [&](Cell cell) {
    for (const Port port : maze.portsToClosed(cell)) {
      const Move wall = run.space().move(cell, port);
      maze.mark(wall.to, Mark::Frontier);
      frontier.add(wall);
      run.at(Line("add that cell's walls"), wall.to);
    }
  };

  const Cell first = run.randomCell();
  maze.open(first);
  offerWalls(first);
  co_await run.step(Line("open a random cell"), first);

  while (!frontier.empty()) {
    const auto [inside, port, outside] = frontier.draw(run.random());
    run.at(Line("take one at random"), outside);
    if (maze.isOpen(outside)) {
      run.at(Line("if it leads to a new cell"), outside);
      continue;
    }
    maze.unmark(outside);
    maze.carve(inside, port);
    run.at(Line("carve through it"), outside);
    offerWalls(outside);
    co_await run.step(Line("while the frontier has a wall"), outside);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "random-traversal",
      .name = "Random traversal",
      .family = "Growing trees",
      .summary = "Opens a random frontier wall. Grows as a round blob.",
      .cost = "Time n. It keeps the frontier.",
      .rival = "prim-frontier",
      .guarantee = Guarantee::Perfect,
      .needs = {Capability::Walls},
      .key = {{"frontier", "Frontier"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::random_traversal
