#include "clew/view/picture.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace clew {
namespace {

/// Below this many device pixels to a cell, walls cannot be told apart.
constexpr double kSmallestDrawnCell = 2.5;

// Budgets over all panes.
constexpr double kCloseUpCells = 700'000;
constexpr double kQuickPixels = 260'000;
constexpr double kFinePixels = 4'000'000;
constexpr unsigned kFineSamples = 4;

/// An arrow comes from outside the border if it can, and else from the nearer of top and bottom.
Point arrowSide(const Grid& grid, Cell cell) {
  const Point fromMiddle = centreOf(grid, cell) - extentOf(grid) * 0.5;
  const std::optional<Dir> out = grid.outward(cell);
  if (out && grid.shape() == Shape::Polar && cell > 0)
    return fromMiddle * (1 / lengthOf(fromMiddle));
  if (out == Dir::W || out == Dir::E) return {out == Dir::W ? -1.0 : 1.0, 0};
  return {0, fromMiddle.y <= 0 ? -1.0 : 1.0};
}

}  // namespace

void Picture::clear() {
  ++revision_;
  kind_ = Kind::Blank;
  markers_ = {};
  rough_ = refining_ = false;
}

void Picture::take(const Subject& subject) {
  const Pane& pane = subject.timeline->pane(subject.pane);
  clear();
  if (!pane.hasMaze()) return;

  const Maze& maze = pane.maze();
  const Grid& grid = maze.grid();
  shape_ = grid.shape();
  extent_ = extentOf(grid);
  const auto centre = [&](Tally::Key key) {
    const Cell cell = pane.tally()[key];
    return cell < grid.cellCount() ? std::optional(centreOf(grid, cell)) : std::nullopt;
  };
  markers_ = {centre(Tally::Start), centre(Tally::Goal), centre(Tally::Head)};
  const std::array ends{pane.tally()[Tally::Start], pane.tally()[Tally::Goal]};
  const bool hasEnds = markers_.start && markers_.goal;
  if (hasEnds) {
    markers_.startArrow = arrowSide(grid, ends[0]);
    markers_.goalArrow = arrowSide(grid, ends[1]);
  }
  appearance_ = subject.timeline->scene().appearance;
  const Thread thread = tracer_.trace(pane);
  showsSolution_ = thread.isSolution;

  const Painter painter(*subject.timeline, pane, subject.palette);
  const Box visible = subject.projection.toWorld(subject.viewport);
  const auto panes = static_cast<double>(subject.timeline->paneCount());
  const double area = std::min(visible.size.x, extent_.x) * std::min(visible.size.y, extent_.y);
  if (subject.projection.smallerScale() >= kSmallestDrawnCell && area * panes <= kCloseUpCells) {
    kind_ = Kind::CloseUp;
    hasNotes_ = painter.hasNotes();
    closeUp_.gather(maze, visible, painter, thread);
    if (!appearance_.openings || !hasEnds) return;
    for (const Cell end : ends)
      closeUp_.openBorder(maze, end, thread.isSolution && !thread.cells.empty());
    return;
  }
  kind_ = Kind::Overview;
  rough_ = true;
  // Finding the cell under a point costs several times more on the other shapes.
  const double cost = shape_ == Shape::Square || shape_ == Shape::Tile ? 1 : 3;
  overview_.plan(grid, visible, 1 / subject.projection.smallerScale(), kQuickPixels / cost / panes,
                 1);
  overview_.paintSome(maze, painter, subject.palette, Deadline::never());
  overview_.layThread(grid, thread, subject.palette);
}

void Picture::refineSome(const Subject& subject, const Deadline& deadline) {
  const Pane& pane = subject.timeline->pane(subject.pane);
  const Grid& grid = pane.maze().grid();
  if (!std::exchange(refining_, true)) {
    finer_.plan(grid, subject.projection.toWorld(subject.viewport),
                1 / subject.projection.smallerScale(),
                kFinePixels / static_cast<double>(subject.timeline->paneCount()), kFineSamples);
  }
  const Painter painter(*subject.timeline, pane, subject.palette);
  if (!finer_.paintSome(pane.maze(), painter, subject.palette, deadline)) return;
  finer_.layThread(grid, tracer_.trace(pane), subject.palette);
  std::swap(overview_, finer_);
  rough_ = false;
  ++revision_;
}

}  // namespace clew
