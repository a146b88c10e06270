#include "clew/view/thread.hpp"

namespace clew {

Thread ThreadTracer::trace(const Pane& pane) {
  const Run* run = pane.startedRun();
  if (run == nullptr || !pane.track().betweenSteps()) return {};
  if (pane.outcome() != Outcome::Undecided) return {pane.path(), true};
  if (run->route() != nullptr) return {run->route()->contents()};
  const Cell head = pane.tally()[Tally::Head];
  if (!pane.isCarved() || head == kNoCell) return {};

  const Maze& maze = pane.maze();
  onThread_.resize(maze.grid().cellCount());
  fresh_.clear();
  Cell cell = head;
  while (cell != kNoCell && !onThread_[cell]) {
    fresh_.push_back(cell);
    onThread_[cell] = true;
    const CellState state = maze.at(cell);
    cell = state.hasFrom() ? maze.grid().neighbour(cell, state.from()) : kNoCell;
  }
  for (; !cells_.empty() && cells_.back() != cell; cells_.pop_back())
    onThread_[cells_.back()] = false;
  cells_.insert(cells_.end(), fresh_.rbegin(), fresh_.rend());
  return {cells_};
}

}  // namespace clew
