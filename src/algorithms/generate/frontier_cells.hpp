#pragma once

#include "algorithms/api/run.hpp"

namespace clew {

/// The cells that are not yet in the maze but touch it, in no order.
class FrontierCells {
 public:
  explicit FrontierCells(Run& run) : maze_(&run.maze()), cells_(&run.keep<List>("frontier")) {
    run.exhibit(Exhibit::queue("frontier", *cells_));
  }

  bool empty() const { return cells_->empty(); }
  Cell takeAny(Random& random) { return cells_->takeAt(random.below(cells_->size())); }

  /// Adds and marks the neighbours of a cell that are new, each at a line of pseudocode.
  void addAround(Cell cell, LineNumber line) {
    if (Journal::isListening() || !maze_->space().isOrthogonal()) return addOneByOne(cell, line);
    // How many are new cannot be predicted, so all four are written and only some are kept.
    const U32 width = maze_->space().size().width;
    cells_->pushSome<4>({cell - width, cell + 1, cell + width, cell - 1},
                        maze_->markNewAround(cell, Mark::Frontier));
  }

 private:
  [[gnu::noinline]] void addOneByOne(Cell cell, LineNumber line) {
    const auto isNew = [](CellState other) { return other == CellState(0); };
    for (const Port port : maze_->portsWhere(cell, isNew)) {
      const Cell outside = maze_->space().neighbour(cell, port);
      maze_->mark(outside, Mark::Frontier);
      cells_->push(outside);
      Run::at(line, outside);
    }
  }

  Maze* maze_;
  List* cells_;
};

}  // namespace clew
