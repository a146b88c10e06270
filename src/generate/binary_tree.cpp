// The binary tree: every cell opens north or east, and needs to know nothing about the others.

#include "clew/algorithm/run.hpp"

namespace clew {
namespace {

enum Line : std::uint8_t { EachCell, Carve };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
    const DirSet choices = grid.sides(cell) & DirSet{Dir::N, Dir::E};
    if (choices.empty()) {
      maze.open(cell);
      co_await run.step(EachCell, cell);
    } else {
      maze.carve(cell, run.random().pick(choices));
      co_await run.step(Carve, cell);
    }
  }
}

}  // namespace

Algorithm binaryTree() {
  return {
      .id = "binary-tree",
      .name = "Binary tree",
      .family = "Row by row",
      .summary = "Each cell opens north or east. All paths drift to one corner.",
      .guarantee = Guarantee::Perfect,
      .shapes = {Shape::Square},
      .pseudocode =
          {
              "for each cell",
              "  carve north or east, at random",
          },
      .run = carve,
  };
}

}  // namespace clew
