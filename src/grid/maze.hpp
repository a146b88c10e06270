#pragma once

#include <memory>
#include <span>
#include <string>

#include "clew/grid/cell_state.hpp"
#include "clew/grid/grid.hpp"
#include "clew/step/logged_array.hpp"

namespace clew {

/// A grid's walls and marks. Every change goes through the journal.
class Maze {
 public:
  /// Call zeroSome() until it is true; then every wall stands.
  Maze(std::shared_ptr<const Grid> grid, Journal& journal)
      : grid_(std::move(grid)), cells_(journal, grid_->cellCount()) {}

  bool zeroSome() { return cells_.zeroSome(); }
  bool ready() const { return cells_.isZeroed(); }

  const Grid& grid() const { return *grid_; }
  std::span<const Word> words() const { return cells_.all(); }
  CellState at(Cell cell) const { return CellState(cells_[cell]); }
  DirSet passages(Cell cell) const { return at(cell).passages(); }
  bool isOpen(Cell cell) const { return at(cell).isOpen(); }
  Mark markOf(Cell cell) const { return at(cell).mark(); }
  /// How many passages there are, or on `tile`, how many floor tiles.
  Word openings() const { return openings_; }

  /// The sides of a cell whose neighbours are not yet part of the maze.
  DirSet sidesToClosed(Cell cell) const {
    return grid_->sidesWhere(cell, [this](Cell other) { return !isOpen(other); });
  }

  void set(Cell cell, CellState state) { cells_.set(cell, state.bits()); }
  void open(Cell cell) { set(cell, at(cell).opened()); }
  void mark(Cell cell, Mark mark, Word shade = 0) { set(cell, at(cell).withMark(mark, shade)); }
  void unmark(Cell cell) { set(cell, at(cell).bare()); }
  /// Unmarks the cells from `first` up to `end`, logging only those that change.
  void unmarkAll(Cell first, Cell end);

  /// Takes down a wall that stands, and returns the cell behind it.
  Cell carve(Cell cell, Dir dir) {
    const Cell next = grid_->neighbour(cell, dir);
    set(cell, at(cell).withPassage(dir));
    set(next, at(next).withPassage(grid_->back(cell, dir)));
    countOpenings(1);
    return next;
  }

  /// Puts up a wall across a passage.
  void wall(Cell cell, Dir dir) {
    const Cell next = grid_->neighbour(cell, dir);
    set(cell, at(cell).withWall(dir));
    set(next, at(next).withWall(grid_->back(cell, dir)));
    countOpenings(-1);
  }

  /// Takes down every wall of the next slice of a new maze. True once all are down.
  bool openSome();

  /// On `tile`: turns rock to floor, with passages to the floor around it, and back again.
  void dig(Cell tile);
  void fill(Cell tile);
  bool isBorder(Cell tile) const { return grid_->sides(tile) != kOrthogonal; }

  /// Sixteen hexadecimal digits that identify the shape, the size and the walls.
  std::string hash() const;

 private:
  void countOpenings(int change) {
    cells_.journal().write(openings_, openings_ + static_cast<Word>(change));
  }

  std::shared_ptr<const Grid> grid_;
  LoggedArray cells_;
  Word openings_ = 0;
  Cell opened_ = 0;
};

}  // namespace clew
