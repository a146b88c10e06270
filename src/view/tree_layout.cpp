#include "view/tree_layout.hpp"

#include <algorithm>
#include <ranges>

namespace clew {
namespace {

std::array<float, 4> lineOf(Point from, Point to) {
  return {static_cast<float>(from.x), static_cast<float>(from.y), static_cast<float>(to.x),
          static_cast<float>(to.y)};
}

}  // namespace

TreeLayout::TreeLayout(const Maze& maze, const Spread& spread, Cell goal) {
  const Space& space = maze.space();
  place(maze, spread);
  std::vector<bool> solution(space.cellCount());
  for (Cell cell = goal; cell != kNoCell && spread.has(cell); cell = spread.parent(maze, cell))
    solution[cell] = true;

  for (const Cell cell : spread.order()) {
    const Cell parent = spread.parent(maze, cell);
    for (const Port port : waysAt(maze, cell)) {
      const Cell other = space.neighbour(cell, port);
      const bool closesLoop = other != parent && other < cell && spread.has(other) &&
                              spread.parent(maze, other) != cell;
      if (other != parent && !closesLoop) continue;
      const float kind = closesLoop ? 2.0F : static_cast<float>(static_cast<bool>(solution[cell]));
      branches_.push_back({lineOf(centreOf(space, other), centreOf(space, cell)),
                           lineOf(places_[other], places_[cell]),
                           {kind}});
    }
  }
  // The solution is drawn last, on top.
  std::ranges::stable_partition(branches_,
                                [](const Branch& branch) { return branch.kind[0] != 1; });
  count_ = branches_.size();
  branches_.resize((count_ / kBranchesPerRow + 1) * kBranchesPerRow);
}

void TreeLayout::place(const Maze& maze, const Spread& spread) {
  const Space& space = maze.space();
  std::vector<U32> leaves(space.cellCount());
  for (const Cell cell : std::views::reverse(spread.order())) {
    leaves[cell] = std::max(leaves[cell], U32{1});
    if (const Cell parent = spread.parent(maze, cell); parent != kNoCell)
      leaves[parent] += leaves[cell];
  }

  const Point room = extentOf(space) - Point{1, 1};
  spacing_ = room.x / leaves[spread.order().front()];
  places_.resize(space.cellCount());
  std::vector<U32> nextLeaf(space.cellCount());
  for (const Cell cell : spread.order()) {
    if (const Cell parent = spread.parent(maze, cell); parent != kNoCell) {
      nextLeaf[cell] = nextLeaf[parent];
      nextLeaf[parent] += leaves[cell];
    }
    places_[cell] = {0.5 + spacing_ * (nextLeaf[cell] + leaves[cell] / 2.0),
                     0.5 + room.y * spread.depth(cell) / std::max(spread.deepest(), U32{1})};
  }
}

Point TreeLayout::placeOf(const Space& space, Cell cell, double unfolded) const {
  const double part =
      std::clamp(1.5 * unfolded - 0.5 * places_[cell].y / extentOf(space).y, 0.0, 1.0);
  const Point inMaze = centreOf(space, cell);
  return inMaze + (places_[cell] - inMaze) * (part * part * (3 - 2 * part));
}

}  // namespace clew
