// The binary tree: every cell opens north or east, and needs to know nothing about the others.

#include "algorithms/api/run.hpp"

namespace clew::binary_tree {
namespace {

enum Line : std::uint8_t { EachCell, Carve };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  constexpr DirSet kBoth{Dir::N, Dir::E};
  for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
    const DirSet choices = grid.sides(cell) & kBoth;
    if (choices == kBoth) [[likely]] {
      maze.carve(cell, run.random().coin() ? Dir::E : Dir::N);
    } else if (choices.empty()) {
      maze.open(cell);
    } else {
      maze.carve(cell, choices.first());
    }
    co_await run.step(choices.empty() ? EachCell : Carve, cell);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "binary-tree",
      .name = "Binary tree",
      .family = "Row by row",
      .summary = "Each cell opens north or east. All paths drift to one corner.",
      .guarantee = Guarantee::Perfect,
      .shapes = {Shape::Square},
      .needsWholeGrid = true,
      .pseudocode =
          {
              {"for each cell",
               "The corner {cell} has no way north or east, so it carves nothing."},
              {"  carve north or east, at random",
               "Opened one wall of {cell}, to the north or the east."},
          },
      .run = carve,
  };
}

}  // namespace clew::binary_tree
