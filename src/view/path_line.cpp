#include "view/path_line.hpp"
#include <utility>

namespace clew {

PathLine PathLineTracer::trace(const Pane& pane) {
  const Run* run = pane.track().betweenSteps() ? pane.startedRun() : nullptr;
  const bool searching = run != nullptr && pane.isCarved() && run->route() == nullptr &&
                         pane.outcome() == Outcome::Undecided;
  const Cell head = searching ? pane.tally()[Tally::Head] : kNoCell;
  // A visited cell's way back changes only with the maze, so the same head has the same trail.
  const U32 changes = pane.tally()[Tally::Changes];
  if (std::exchange(changes_, changes) != changes || trail_.empty() || trail_.front() != head) {
    trail_.clear();
    next_ = head;
    traceFurther(pane.maze());
  }
  if (run == nullptr || searching) return {trail_};
  if (pane.outcome() == Outcome::Failed) return {run->answer(), PathLine::Route};
  if (pane.outcome() != Outcome::Undecided) return {pane.path(), PathLine::Solution};
  if (run->route() != nullptr) return {run->route()->contents(), PathLine::Route};
  if (run->walk() != nullptr) return {run->walk()->contents(), PathLine::Walk};
  return {};
}

void PathLineTracer::traceFurther(const Maze& maze) {
  for (std::size_t left = kCellsPerStretch; left > 0 && !isWhole(); --left) {
    trail_.push_back(next_);
    const CellState state = maze.at(next_);
    next_ = state.hasFrom() ? maze.space().neighbour(next_, state.from()) : kNoCell;
  }
}

}  // namespace clew
