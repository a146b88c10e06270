#include "view/lens.hpp"

#include <algorithm>

#include "base/json.hpp"

namespace clew {
namespace {

constexpr double kFloodSeconds = 3;
constexpr double kUnfoldingSeconds = 2.4;
/// Past this, over all panes, a tree is a solid block of lines.
constexpr std::uint64_t kLargestTree = 65'536;

}  // namespace

std::string Lens::obstacle(Kind kind, const Timeline& timeline) {
  const auto& panes = timeline.scene().panes;
  if (kind == Tree &&
      std::uint64_t{timeline.pane(0).solvedSpace().cellCount()} * panes.size() > kLargestTree) {
    return "A tree is drawn for up to " + withCommas(kLargestTree) + " cells.";
  }
  if (kind == Difference && (panes.size() < 2 || panes[0].generator != panes[1].generator)) {
    return "To compare visits, the first two panes must solve the same maze.";
  }
  return "";
}

void Lens::choose(Kind kind, bool atOnce) {
  chosen_ = kind;
  atOnce_ = atOnce;
  source_.reset();
  if (shown_ != Tree || atOnce) forgetRun();
}

void Lens::setSource(std::optional<Point> share) {
  if (shown_ != Flood) return;
  source_ = share;
  forgetRun();
}

Cell Lens::floodSource(const Pane& pane) const {
  const Maze& maze = pane.maze();
  const Cell wanted = source_ ? cellNear(maze.space(), *source_ * extentOf(maze.space())) : kNoCell;
  return wanted != kNoCell && maze.isOpen(wanted) ? wanted : pane.tally()[Tally::Start];
}

void Lens::forgetRun() {
  shown_ = chosen_;
  progress_ = 0;
  panes_.clear();
}

bool Lens::measureSome(const Timeline& timeline, const Deadline& deadline) {
  for (std::size_t i = 0; i < timeline.paneCount(); ++i) {
    const Pane& pane = timeline.pane(i);
    const Maze& maze = pane.maze();
    if (i == panes_.size()) panes_.push_back({Spread(maze.space(), floodSource(pane))});
    Measured& measured = panes_[i];
    while (!measured.spread.isWhole()) {
      if (!measured.spread.growSome(maze) && deadline.passed()) return false;
    }
    if (shown_ == Tree && !measured.tree) {
      measured.tree =
          std::make_shared<TreeLayout>(maze, measured.spread, pane.tally()[Tally::Goal]);
    }
  }
  return true;
}

bool Lens::advance(const Timeline& timeline, double seconds, const Deadline& deadline) {
  if (!isMoving() || !measureSome(timeline, deadline)) return false;
  const double change =
      atOnce_ ? 1 : seconds / (shown_ == Tree ? kUnfoldingSeconds : kFloodSeconds);
  progress_ = std::clamp(progress_ + (shown_ == chosen_ ? change : -change), 0.0, 1.0);
  if (shown_ != chosen_ && progress_ == 0) forgetRun();
  return true;
}

Lens::View Lens::viewOf(const Timeline& timeline, std::size_t pane) const {
  if (shown_ == None || !timeline.pane(pane).isCarved()) return {};
  if (shown_ == Difference) {
    if (pane > 1 || !timeline.pane(1 - pane).isCarved()) return {};
    return {.kind = Difference,
            .rivals = {&timeline.pane(0).maze(), &timeline.pane(1).maze()},
            .side = pane};
  }
  if (pane >= panes_.size() || !panes_[pane].spread.isWhole()) return {};
  return {shown_, progress_, &panes_[pane].spread, panes_[pane].tree};
}

}  // namespace clew
