#pragma once

#include "features/draw/pen.hpp"

namespace clew {

/// Where the keyboard points: a cell, and one of its sides.
class KeyCursor {
 public:
  explicit KeyCursor(Cell cell) : cell_(cell) {}

  Cell cell() const { return cell_; }
  Dir side() const { return side_; }

  /// By a column or a row. On `polar`, round the ring, or outward for north.
  void move(const Grid& grid, Dir way);
  /// To the next side, clockwise.
  void turn(const Grid& grid);

  /// The point that a click stands for, and the one that a drag follows.
  Point target(const Drawing& drawing, const Pen& pen) const;
  Point tip(const Drawing& drawing, const Pen& pen) const;

 private:
  Cell cell_;
  Dir side_ = Dir::E;
};

}  // namespace clew
