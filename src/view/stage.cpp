#include "clew/view/stage.hpp"

#include <algorithm>
#include <utility>

namespace clew {

void Stage::setLayout(Layout layout) {
  if (layout.viewports.size() > kMaxPanes) layout.viewports.resize(kMaxPanes);
  viewMoved_ = viewMoved_ || layout != layout_;
  layout_ = std::move(layout);
}

void Stage::setPalette(const Palette& palette) {
  palette_ = palette;
  viewMoved_ = true;
}

Framing Stage::framing(std::size_t pane) const {
  return {layout_.viewports[pane], layout_.pixelRatio, pictures_[pane].extent()};
}

Picture::Subject Stage::subject(const Timeline& timeline, std::size_t pane) const {
  // The picture may still be of another maze, so the extent comes from the pane.
  Framing fresh = framing(pane);
  if (timeline.pane(pane).hasMaze()) fresh.extent = extentOf(timeline.pane(pane).maze().grid());
  return {&timeline, pane, &palette_, fresh.viewport, camera_.project(fresh)};
}

std::optional<std::size_t> Stage::paneAt(Point canvas) const {
  for (std::size_t pane = 0; pane < paneCount(); ++pane) {
    if (layout_.viewports[pane].contains(canvas)) return pane;
  }
  return std::nullopt;
}

std::optional<End> Stage::endAt(std::size_t pane, Point canvas, double reach) const {
  const Projection view = projection(pane);
  const Picture::Markers& markers = pictures_[pane].markers();
  double nearest = std::max(reach * layout_.pixelRatio, view.smallerScale() / 2);
  std::optional<End> found;
  for (const auto& [end, centre] :
       {std::pair{End::Start, markers.start}, {End::Goal, markers.goal}}) {
    if (!centre) continue;
    const double distance = lengthOf(view.toCanvas(*centre) - canvas);
    if (distance > nearest) continue;
    nearest = distance;
    found = end;
  }
  return found;
}

void Stage::pan(std::size_t pane, Point pixels) {
  if (pane >= paneCount()) return;
  camera_.pan(framing(pane), pixels);
  viewMoved_ = true;
}

void Stage::zoom(std::size_t pane, double factor, Point anchor) {
  if (pane >= paneCount()) return;
  camera_.zoom(framing(pane), factor, anchor);
  viewMoved_ = true;
}

void Stage::fit() {
  viewMoved_ = viewMoved_ || camera_ != Camera();
  camera_ = {};
}

void Stage::forgetRun() {
  shownStep_.reset();
  showsScene_ = false;
  for (Picture& picture : pictures_) picture.forgetRun();
}

bool Stage::update(const Timeline& timeline, bool settled) {
  if (settled ? shows(timeline) : !viewMoved_) return false;
  const std::size_t panes = std::min(paneCount(), timeline.paneCount());
  for (std::size_t pane = 0; pane < panes; ++pane) pictures_[pane].take(subject(timeline, pane));
  for (Picture& unused : std::span(pictures_).subspan(panes)) unused.clear();
  viewMoved_ = false;
  showsScene_ = true;
  shownStep_ = settled ? std::optional(timeline.step()) : std::nullopt;
  return true;
}

bool Stage::isRough() const {
  return std::ranges::any_of(std::span(pictures_).first(paneCount()), &Picture::isRough);
}

void Stage::refineSome(const Timeline& timeline, const Deadline& deadline) {
  for (std::size_t pane = 0; pane < std::min(paneCount(), timeline.paneCount()); ++pane) {
    if (pictures_[pane].isRough()) pictures_[pane].refineSome(subject(timeline, pane), deadline);
    if (deadline.passed()) return;
  }
}

}  // namespace clew
