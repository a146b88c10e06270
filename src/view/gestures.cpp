#include "view/gestures.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace clew {
namespace {

// How near a marker a press must be, in CSS pixels.
constexpr double kMouseReach = 11;
constexpr double kFingerReach = 22;
constexpr double kReachBesideTool = 4;

/// The logarithm of 1.25. With expm1 in place of pow, the first load is 7 KB smaller.
constexpr double kZoomPerNotch = 0.22314355131420976;

}  // namespace

void Gestures::setTool(Tool* tool) {
  releaseAll();
  tool_ = tool;
}

void Gestures::press(PointerId id, Point at, bool onlyPans) {
  release(id);
  if (pointers_.size() == 1) {  // A second finger makes it a pinch.
    pointers_.push_back({id, at});
    grabbed_.reset();
    drag_.reset();
    if (std::exchange(stroking_, false)) tool_->cancel();
    return;
  }
  const std::optional<std::size_t> pane = screen_->paneAt(at);
  if (!pointers_.empty() || !pane) return;
  pointers_.push_back({id, at});
  pane_ = *pane;
  if (onlyPans) return;
  grabbed_ = endUnder(id, pane_, at);
  if (grabbed_) {
    const Point marker = *screen_->picture(pane_).markers().of(*grabbed_);
    grabOffset_ = screen_->toCanvas(pane_, marker).value_or(at) - at;
  } else if (tool_ != nullptr && !screen_->isSolid()) {
    stroking_ = true;
    tool_->press(screen_->projection(pane_).toWorld(at));
  }
}

std::optional<End> Gestures::endUnder(PointerId id, std::size_t pane, Point at) const {
  if (!movesEnds_) return std::nullopt;
  // A tool must be able to reach the cells and walls beside a marker.
  if (tool_ != nullptr) return screen_->endAt(pane, at, kReachBesideTool, 0.36);
  return screen_->endAt(pane, at, id == kMouse ? kMouseReach : kFingerReach, 0.5);
}

void Gestures::move(PointerId id, Point at) {
  if (id == kMouse) mouse_ = at;
  if (pane_ >= screen_->paneCount()) releaseAll();
  const auto pointer = std::ranges::find(pointers_, id, &Pointer::id);
  if (pointer == pointers_.end() || pointer->at == at) return;
  const Point before = std::exchange(pointer->at, at);

  if (stroking_) {
    tool_->move(screen_->projection(pane_).toWorld(at));
  } else if (grabbed_) {
    if (const auto point = screen_->toWorld(pane_, at + grabOffset_))
      drag_ = {pane_, *grabbed_, *point};
  } else if (pointers_.size() == 1) {
    screen_->pan(pane_, at - before);
  } else {
    const Point other = pointers_[pointer == pointers_.begin() ? 1 : 0].at;
    const double factor =
        std::max(lengthOf(at - other), 1.0) / std::max(lengthOf(before - other), 1.0);
    screen_->zoom(pane_, factor, (before + other) * 0.5);
    screen_->pan(pane_, (at - before) * 0.5);
  }
}

void Gestures::release(PointerId id) {
  // A marker that was pressed and never moved passes the click on to the tool.
  if (grabbed_ && !drag_ && tool_ != nullptr && pointers_.front().id == id) {
    stroking_ = true;
    tool_->press(screen_->projection(pane_).toWorld(pointers_.front().at + grabOffset_));
  }
  std::erase_if(pointers_, [id](const Pointer& pointer) { return pointer.id == id; });
  if (!pointers_.empty()) return;
  const std::optional<Drag> drop = drag_ ? drag_ : drop_;
  releaseAll();
  drop_ = drop;
}

void Gestures::releaseAll() {
  if (std::exchange(stroking_, false)) tool_->release();
  pointers_.clear();
  grabbed_.reset();
  drag_.reset();
  drop_.reset();
}

void Gestures::cancelAll() {
  if (std::exchange(stroking_, false)) tool_->cancel();
  releaseAll();
}

void Gestures::scroll(double notches) {
  if (const std::optional<std::size_t> pane = screen_->paneAt(mouse_)) {
    screen_->zoom(*pane, 1 + std::expm1(kZoomPerNotch * std::clamp(notches, -8.0, 8.0)), mouse_);
  }
}

Gestures::Cursor Gestures::cursor() const {
  if (!pointers_.empty()) return stroking_ ? Cursor::Drawing : Cursor::Moving;
  const std::optional<std::size_t> pane = screen_->paneAt(mouse_);
  if (pane && endUnder(kMouse, *pane, mouse_)) return Cursor::OverMarker;
  return pane && tool_ != nullptr ? Cursor::Drawing : Cursor::Plain;
}

}  // namespace clew
