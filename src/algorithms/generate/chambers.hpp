// The containers of recursive division.
#pragma once

#include <algorithm>
#include <string>

#include "algorithms/api/run.hpp"
#include "space/compass.hpp"

namespace clew {

struct Chamber {
  Cell first;
  U32 width;
  U32 height;
};

/// The chambers that are yet to be split.
class Chambers {
 public:
  /// Each cut leaves one more chamber waiting, and takes a row or a column from the next.
  explicit Chambers(Run& run)
      : stack_(&run.keep<Stack<3>>("chambers", run.space().size().width + run.space().rowCount())) {
    run.exhibit({"chambers", [stack = stack_](std::size_t most) { return rowsOf(*stack, most); }});
  }

  bool empty() const { return stack_->empty(); }
  Chamber pop() {
    const auto [first, width, height] = stack_->pop();
    return {first, width, height};
  }
  /// One that is a cell wide is a corridor, and is left out: any wall across it would be all gap.
  void push(Chamber chamber) {
    const auto [first, width, height] = chamber;
    stack_->pushIf(std::min(width, height) > 1, {first, width, height});
  }

 private:
  static Exhibit::Rows rowsOf(const Stack<3>& stack, std::size_t most) {
    Exhibit::Rows list{static_cast<std::size_t>(stack.count())};
    for (auto rest = stack.contents(); !rest.empty() && list.rows.size() < most;
         rest = rest.first(rest.size() - 3)) {
      const auto top = rest.last<3>();
      list.rows.push_back({top[0], std::to_string(top[1]) + " x " + std::to_string(top[2])});
    }
    return list;
  }

  Stack<3>* stack_;
};

/// A straight wall with one gap, along the west or the north of some cells.
class DividingWall {
 public:
  DividingWall(Maze& maze, Cell first, bool upright, U32 length, U32 gap)
      : maze_(&maze), first_(first), upright_(upright), pieces_(length - 1), gap_(gap) {}

  bool isWhole() const { return built_ == pieces_; }
  /// Builds a piece, and returns its cell. If nobody is watching it builds all that are left, and
  /// counts all but one of their steps.
  Cell extend() {
    if (built_ == 0 && Pace::willPass(pieces_)) [[likely]] {
      maze_->wallAlong(first_, upright_, pieces_, gap_);
      built_ = pieces_;
      Pace::pass(pieces_ - 1);
      return kNoCell;
    }
    const U32 along = upright_ ? maze_->space().size().width : 1;
    const Cell cell = first_ + (built_ < gap_ ? built_ : built_ + 1) * along;
    maze_->wall(cell, upright_ ? kWest : kNorth);
    ++built_;
    return cell;
  }

 private:
  Maze* maze_;
  Cell first_;
  bool upright_;
  U32 pieces_;
  U32 gap_;
  U32 built_ = 0;
};

}  // namespace clew
