#include "algorithms/solve/walker.hpp"

namespace clew {

Walker::Walker(Run& run, std::string_view routeName)
    : run_(&run), route_(&run.keepRoute(routeName)) {
  enter(run.start());
}

void Walker::enter(Cell cell) {
  cell_ = cell;
  Maze& maze = run_->maze();
  if (isOnRoute(cell)) {
    while (route_->back() != cell) maze.mark(route_->popBack(), Mark::Abandoned);
    return;
  }
  if (maze.markOf(cell) == Mark::None) run_->visit(cell);
  run_->extendRoute(cell);
}

}  // namespace clew
