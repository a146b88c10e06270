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
  bool atGoal() const { return run_->isGoal(cell_); }
  bool isOnRoute(Cell cell) const { return run_->maze().markOf(cell) == Mark::Active; }
  /// The passages from here that have a wall to either hand, which leaves out tiles' diagonals.
  PortSet ways() const { return run_->maze().passages(cell_) & run_->space().ports(cell_); }
  PortSet walls() const { return run_->space().ports(cell_) - ways(); }

  void move(Port port) { enter(run_->space().neighbour(cell_, port)); }
  /// Moves back along the route.
  void retreat() { enter((*route_)[route_->size() - 2]); }
  /// Moves without changing the route. The next move must be straight back.
  void peek(Port port) { cell_ = run_->space().neighbour(cell_, port); }

  /// Ends the step of a move. The move onto the goal is left to be the run's closing step, so a
  /// walker's steps are exactly its moves.
  auto step(LineNumber line) { return atGoal() ? Pace::StepPause{} : run_->step(line, cell_); }

 private:
  void enter(Cell cell);

  Run* run_;
  List* route_;
  Cell cell_ = kNoCell;
};

enum class Hand : std::uint8_t { Left, Right };
inline constexpr Option::Choice kHands[]{{"left", "Left"}, {"right", "Right"}};
inline constexpr OptionOf<Hand> kHand{
    {.id = "hand", .name = "Hand on the wall", .choices = kHands}};

/// The way round, in eighths of a turn clockwise, that meets the chosen hand's side first when
/// starting from behind.
inline int handSweep(const Run& run) { return run.option(kHand) == Hand::Left ? 1 : -1; }

}  // namespace clew
