#include "view/lens.hpp"

#include <algorithm>

namespace clew {
namespace {

constexpr double kFloodSeconds = 3;
constexpr double kUnfoldingSeconds = 2.4;

Cell floodSource(const Pane& pane, const std::optional<Place>& source) {
  const Cell wanted = source ? pane.maze().space().cellAt(*source) : kNoCell;
  return wanted != kNoCell && pane.maze().isOpen(wanted) ? wanted : pane.tally()[Tally::Start];
}

}  // namespace

void Lens::choose(Kind kind, bool atOnce) {
  chosen_ = kind;
  atOnce_ = atOnce;
  if (shown_ != Tree || atOnce) forgetRun(atOnce);
}

void Lens::forgetRun(bool atOnce) {
  shown_ = chosen_;
  atOnce_ = atOnce;
  progress_ = 0;
  panes_.clear();
  orders_.clear();
  isMeasured_ = false;
}

bool Lens::measureSome(const Timeline& timeline, const Deadline& deadline) {
  const std::optional<Place> source =
      shown_ == Flood ? timeline.scene().presentation.source : std::nullopt;
  for (std::size_t i = 0; i < timeline.paneCount(); ++i) {
    const Pane& pane = timeline.pane(i);
    if (shown_ == Order) {
      if (i == orders_.size()) orders_.emplace_back(pane);
      if (!orders_[i].traceSome(deadline)) return false;
      continue;
    }
    const Maze& maze = pane.maze();
    if (i == panes_.size()) panes_.push_back({Spread(maze.space(), floodSource(pane, source))});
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
  isMeasured_ = true;
  const double change =
      atOnce_ ? 1 : seconds / (shown_ == Tree ? kUnfoldingSeconds : kFloodSeconds);
  progress_ = std::clamp(progress_ + (shown_ == chosen_ ? change : -change), 0.0, 1.0);
  if (held_ && shown_ == chosen_) progress_ = *held_;
  if (shown_ != chosen_ && progress_ == 0) forgetRun(atOnce_);
  return true;
}

Lens::View Lens::viewOf(const Timeline& timeline, std::size_t pane) const {
  if (shown_ == Order)
    return isMeasured_ && pane < orders_.size() ? View{.kind = Order, .order = &orders_[pane]}
                                                : View{};
  if (showsTexture(shown_)) return {.kind = shown_};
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
