#pragma once

#include "maze/pen.hpp"
#include "space/compass.hpp"

namespace clew {

/// Where the keyboard points: a cell, and one of its sides.
class KeyCursor {
 public:
  explicit KeyCursor(Cell cell) : cell_(cell) {}

  Cell cell() const { return cell_; }
  Port side() const { return side_; }

  /// By a column or a row. On `polar`, round the ring, or outward for north.
  void move(const Space& space, Port way);
  /// To the next side, clockwise.
  void turn(const Space& space);

  /// The point that a click stands for, and the one that a drag follows.
  Point target(const Drawing& drawing, const Pen& pen) const;
  Point tip(const Drawing& drawing, const Pen& pen) const;

 private:
  void moveAlongEdge(const Space& space, Point way);

  Cell cell_;
  Port side_ = kEast;
};

}  // namespace clew
