// Hunt and kill: a random walk that, when stuck, scans for a new place to branch off.

#include "algorithms/api/run.hpp"
#include "algorithms/generate/carving.hpp"

namespace clew::hunt_and_kill {
namespace {

constexpr CodeLine kPseudocode[]{
    {"open a random cell", "Starts at {cell}.", CellRule::AnyCell},
    {"until every cell is open"},
    {"  walk and carve until stuck", "Walks on from {from} to {cell}.",
     CellRule::UncarvedNeighbour},
    {"  scan for a cell beside the maze",
     "It is stuck, so it scans. The first new cell beside the maze is {cell}.", CellRule::Fixed},
    {"  join it, and walk on from there", "Joins {cell} to {from}, and starts a new walk."},
};
using Line = LineOf<kPseudocode>;

/// Scans for the first cell outside the maze that is beside it. It skips the cells that are done,
/// and the rows too far above the maze to touch it.
class Scanner {
 public:
  explicit Scanner(const Maze& maze) : maze_(&maze), space_(&maze.space()) {}

  void noteCarved(Cell cell) { firstOpen_ = std::min(firstOpen_, cell); }

  /// Passes one more cell that is done. False at the first that is not.
  bool skipsDone() {
    if (isAllDone() || (!maze_->isOpen(firstClosed_) && space_->contains(firstClosed_)))
      return false;
    ++firstClosed_;
    return true;
  }
  bool isAllDone() const { return firstClosed_ == space_->cellCount(); }
  Cell first() const {
    if (!space_->has(Capability::Rows)) return firstClosed_;
    return std::max(firstClosed_,
                    space_->rowStart(std::max(space_->placeOf(firstOpen_).y, 1U) - 1));
  }
  bool stopsAt(Cell cell) const {
    return !maze_->isOpen(cell) && maze_->portsToClosed(cell) != space_->ports(cell);
  }

 private:
  const Maze* maze_;
  const Space* space_;
  Cell firstClosed_ = 0;
  Cell firstOpen_ = kNoCell;
};

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  List& walk = run.keepRoute("walk");
  Scanner scan(maze);
  const auto enter = [&](Cell cell) {
    scan.noteCarved(cell);
    run.extendRoute(cell);
  };

  Cell cell = run.randomCell();
  maze.open(cell);
  enter(cell);
  co_await run.step(Line("open a random cell"), cell);

  for (;;) {
    for (PortSet fresh; !(fresh = maze.portsToClosed(cell)).empty();) {
      cell = maze.carve(cell, run.random().pick(fresh));
      enter(cell);
      co_await run.step(Line("walk and carve until stuck"), cell);
    }
    while (!walk.empty()) maze.unmark(walk.popBack());

    while (scan.skipsDone()) co_await run.effort();
    if (scan.isAllDone()) co_return;
    for (cell = scan.first(); !scan.stopsAt(cell); ++cell) co_await run.effort();
    run.showBand(space.rowStart(space.placeOf(cell).y), cell);
    co_await run.step(Line("scan for a cell beside the maze"), cell);

    run.hideBand();
    joinToMaze(run, cell);
    enter(cell);
    co_await run.step(Line("join it"), cell);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "hunt-and-kill",
      .name = "Hunt and kill",
      .family = "Walks",
      .summary = "Wanders until stuck, then scans for a new place to start.",
      .cost = "Time n, plus its scans. It needs no stack.",
      .rival = "backtracker",
      .guarantee = Guarantee::Perfect,
      .needs = {Capability::Walls},
      // Its walk is kept only to be drawn.
      .memory = [](const Run& /*run*/) { return std::int64_t{0}; },
      .key = {{"active", "The walk"}, {"band", "The scan"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::hunt_and_kill
