#include "runtime/bookmarks.hpp"

#include <algorithm>
#include <utility>

namespace clew {
namespace {

/// The steps just before a goal must be run, so that the journal has their lines.
constexpr Step kLeastApproach = 16;

}  // namespace

bool Bookmarks::hasWork() const {
  return marks_.size() < most_ ||
         std::ranges::any_of(marks_, [](const Bookmark& mark) { return !mark.spare; });
}

void Bookmarks::workSome(const Pane& pane, const Deadline& deadline) {
  if (!runner_) runner_ = std::make_unique<Pane>(pane.plan(), 0, &pane.space());
  const Step reached = runner_->track().step();
  const auto vacant = std::ranges::find_if(
      marks_, [&](const Bookmark& mark) { return !mark.spare && mark.step >= reached; });
  if (vacant != marks_.end()) {
    if (runner_->track().seek(vacant->moment, deadline, 0)) vacant->spare = std::move(runner_);
  } else if (marks_.size() >= most_) {
    runner_.reset();
  } else if (!marks_.empty() && reached < marks_.back().step) {
    runner_->track().seek(marks_.back().moment, deadline, 0);
  } else {
    goFurther(deadline);
  }
  if (!runner_) spent_ = 0;
}

void Bookmarks::goFurther(const Deadline& deadline) {
  Track& track = runner_->track();
  const Deadline began = Deadline::in(0);
  const bool ended = track.seek(
      {Solving, kEnd}, Deadline::in(std::min(deadline.millisecondsLeft(), gap_ - spent_)), 0);
  spent_ -= began.millisecondsLeft();
  if (ended) {
    most_ = marks_.size();
    runner_.reset();
  } else if (spent_ >= gap_ && track.step() > (marks_.empty() ? 0 : marks_.back().step)) {
    const Phase phase = runner_->isCarved() ? Solving : Carving;
    marks_.push_back({{phase, track.stepsInto(phase)}, track.step(), std::move(runner_)});
  }
}

void Bookmarks::shortenSeek(std::unique_ptr<Pane>& pane, Moment target) {
  const Step goal = pane->track().resolve(target);
  const Step origin = pane->track().originFor(goal);
  for (std::size_t i = marks_.size(); i-- > 0;) {
    Bookmark& mark = marks_[i];
    if (!mark.spare || mark.step + kLeastApproach > goal) continue;
    // Playback passes every bookmark, and must not use them up.
    if (2 * origin > mark.step + (i > 0 ? marks_[i - 1].step : 0)) return;
    mark.spare->track().takeOverFrom(pane->track());
    pane = std::move(mark.spare);
    return;
  }
}

Step Bookmarks::gapAround(Step step) const {
  if (marks_.empty()) return kEnd;
  const auto next =
      std::ranges::lower_bound(marks_.begin(), marks_.end() - 1, step, {}, &Bookmark::step);
  return next->step - (next == marks_.begin() ? 0 : (next - 1)->step);
}

}  // namespace clew
