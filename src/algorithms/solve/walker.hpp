#pragma once

#include <string_view>

#include "algorithms/api/run.hpp"

namespace clew {

/// Someone inside the maze, who starts at the start. Their route has its loops erased as they form,
/// so it is always a simple path to where they are.
class Walker {
 public:
  explicit Walker(Run& run, std::string_view routeName = "route");

  Cell cell() const { return cell_; }
  bool atGoal() const { return cell_ == run_->goal(); }
  bool isOnRoute(Cell cell) const { return run_->maze().markOf(cell) == Mark::Active; }
  /// The passages from here that have a wall to either hand, which leaves out tiles' diagonals.
  DirSet ways() const { return run_->maze().passages(cell_) & run_->grid().sides(cell_); }
  DirSet walls() const { return run_->grid().sides(cell_) - ways(); }

  void move(Dir dir) { enter(run_->grid().neighbour(cell_, dir)); }
  /// Moves back along the route.
  void retreat() { enter((*route_)[route_->size() - 2]); }
  /// Moves without changing the route. The next move must be straight back.
  void peek(Dir dir) { cell_ = run_->grid().neighbour(cell_, dir); }

  /// Ends the step of a move. The move onto the goal is left to be the run's closing step, so a
  /// walker's steps are exactly its moves.
  auto step(unsigned line) { return atGoal() ? Pace::StepPause{} : run_->step(line, cell_); }

 private:
  void enter(Cell cell);

  Run* run_;
  List* route_;
  Cell cell_ = kNoCell;
};

Option handOption();
/// The way round, in eighths of a turn clockwise, that meets the chosen hand's side first when
/// starting from behind.
int handSweep(const Run& run);

}  // namespace clew
