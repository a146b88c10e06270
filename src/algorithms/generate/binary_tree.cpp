// The binary tree: every cell opens north or east, and needs to know nothing about the others.

#include "algorithms/api/run.hpp"
#include "space/compass.hpp"

namespace clew::binary_tree {
namespace {

constexpr CodeLine kPseudocode[]{
    {"for each cell", "The corner {cell} has no way north or east, so it carves nothing.",
     CellRule::Fixed},
    {"  carve north or east, at random", "Opened one wall of {cell}, to the north or the east.",
     CellRule::Fixed},
};
using Line = LineOf<kPseudocode>;

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    const PortSet choices = space.ports(cell) & PortSet{kNorth, kEast};
    if (choices == PortSet{kNorth, kEast}) {
      maze.carve(cell, run.random().coin() ? kEast : kNorth);
    } else if (!choices.empty()) {
      maze.carve(cell, choices.first());
    } else {
      maze.open(cell);
    }
    co_await run.step(choices.empty() ? Line("for each cell") : Line("carve north or east"), cell);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "binary-tree",
      .name = "Binary tree",
      .family = "Row by row",
      .summary = "Each cell opens north or east. All paths drift to one corner.",
      .cost = "Time n. It keeps nothing.",
      .rival = "sidewinder",
      .guarantee = Guarantee::Perfect,
      .needs = kWalledSquares,
      .needsWholeGrid = true,
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::binary_tree
