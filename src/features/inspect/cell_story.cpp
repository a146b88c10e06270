#include "features/inspect/cell_story.hpp"

#include <utility>

#include "runtime/gauge.hpp"
#include "space/compass.hpp"

#include "space/place_text.hpp"

namespace clew {
namespace {

std::optional<std::string> placeOf(const Maze& maze, std::optional<Cell> cell) {
  return cell && *cell != kNoCell ? std::optional(placeText(maze.space(), *cell)) : std::nullopt;
}

}  // namespace

CellStory::CellStory(const Pane& pane, Cell whileCarving, Cell whileSolving)
    : replay_(pane.twin(0)), whileCarving_(whileCarving), whileSolving_(whileSolving) {}

bool CellStory::readSome(const Deadline& deadline) {
  constexpr int kStepsPerLookAtTheClock = 256;
  for (int done = 1; replay_; ++done) {
    Track& track = replay_->track();
    const Phase phase = replay_->isCarved() ? Solving : Carving;
    if (!track.seek({phase, track.stepsInto(phase) + 1}, deadline, 0)) break;
    phase == Carving ? watchCarving() : watchSolving();
    const bool told = visited_ || (replay_->isCarved() && whileSolving_ == kNoCell);
    if (told || track.hasFinished(Solving)) replay_.reset();
    if (done % kStepsPerLookAtTheClock == 0 && deadline.passed()) break;
  }
  return isWhole();
}

void CellStory::watchCarving() {
  if (whileCarving_ == kNoCell) return;
  const Maze& maze = replay_->carvedMaze();
  // Diagonals are added between the phases, and are not walls.
  const CellState state = maze.at(whileCarving_);
  const CellState walls(state.bare().bits() &
                        ~(kDiagonal - maze.space().ports(whileCarving_)).bits());
  if (walls == std::exchange(walls_, walls)) return;
  finished_ = Event{{Carving, replay_->track().stepsInto(Carving)}};
  if (carved_ || !walls.isOpen()) return;
  carved_ = finished_;
  // The cell that a carver comes from is the one that it leaves behind.
  const bool entered =
      replay_->tally()[Tally::Head] == whileCarving_ && walls.passages().size() == 1;
  if (entered)
    carved_->from = placeOf(maze, maze.space().neighbour(whileCarving_, walls.passages().first()));
}

void CellStory::watchSolving() {
  const Maze& maze = replay_->maze();
  const CellState state = maze.at(whileSolving_);
  if (!isVisit(state.mark())) return;
  std::optional<Cell> from = state.hasFrom() ? cameFrom(maze, whileSolving_) : std::nullopt;
  const List* route = replay_->run()->route();
  if (route != nullptr && route->size() > 1 && route->back() == whileSolving_)
    from = (*route)[route->size() - 2];
  visited_ = Event{{Solving, replay_->track().stepsInto(Solving)},
                   placeOf(maze, from),
                   Gauge(*replay_).of(whileSolving_).g};
}

}  // namespace clew
