#include "maze/editor.hpp"

#include <algorithm>
#include <utility>

namespace clew {
namespace {

/// In cells. A press that moves less than this is a click.
constexpr double kLeastDrag = 0.35;

constexpr std::size_t kMostUndone = 500;
constexpr std::size_t kHistoryBytes = std::size_t{96} << 20;

}  // namespace

void Editor::press(const Pen& pen, Point at) {
  release();
  stroke_ = {sketch_, pen, at};
  stroke_->pen.digs = isNearMiddle(sketch_.drawing.space(), at);
  pen.mode == Pen::Fill ? fill(sketch_, pen, at) : click(sketch_, pen, at);
  ++revision_;
}

void Editor::hold(const Pen& pen, Point at) {
  press(pen, at);
  if (!stroke_ || pen.mode == Pen::Fill) return;
  sketch_ = stroke_->before;
  stroke_->last = at;
  move(at);
}

void Editor::move(Point at) {
  if (!stroke_) return;
  auto& [before, pen, anchor, last] = *stroke_;
  if ((pen.mode == Pen::Fill && pen.paintsAreas()) || (!last && lengthOf(at - anchor) < kLeastDrag))
    return;
  if (!last || pen.mode == Pen::Line) sketch_ = before;
  if (pen.mode != Pen::Line) {
    drag(sketch_, pen, last.value_or(anchor), at);
  } else if (const Space& space = before.drawing.space();
             pen.tool == Pen::Wall && pen.worksOnSides(before.drawing)) {
    drag(sketch_, pen, cornerNear(space, anchor), cornerNear(space, at));
  } else {
    drag(sketch_, pen, anchor, at);
  }
  last = at;
  ++revision_;
}

void Editor::release() {
  if (std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt))
    remember(std::move(stroke->before));
}

void Editor::cancel() {
  if (std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt))
    sketch_ = std::move(stroke->before);
  ++revision_;
}

void Editor::change(const std::function<void(Sketch&)>& edit) {
  release();
  Sketch changed = sketch_;
  edit(changed);
  remember(std::exchange(sketch_, std::move(changed)));
}

void Editor::remember(Sketch before) {
  ++revision_;
  if (before == sketch_) return;
  past_.push_back(std::move(before));
  future_.clear();
  if (past_.size() > std::min(kMostUndone, kHistoryBytes / sketch_.drawing.bytes().size()))
    past_.pop_front();
}

void Editor::travel(std::deque<Sketch>& from, std::deque<Sketch>& to) {
  release();
  if (from.empty()) return;
  to.push_back(std::exchange(sketch_, std::move(from.back())));
  from.pop_back();
  ++revision_;
}

}  // namespace clew
