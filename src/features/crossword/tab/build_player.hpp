#pragma once

#include <algorithm>
#include <memory>
#include <utility>

#include "features/crossword/builder_timeline.hpp"
#include "step/playback.hpp"

namespace clew::crossword {

/// Plays a plan's builders.
class BuildPlayer final : public Playback {
 public:
  explicit BuildPlayer(Plan plan) { change(std::move(plan)); }

  void change(Plan plan) {
    auto timeline = std::make_unique<BuilderTimeline>(std::move(plan));
    scratch_ = std::make_unique<Board>(timeline->words(), timeline->plan());
    timeline_ = std::move(timeline);
    beginAt({Lockstep::kFirst, 0});
  }

  const Lockstep& runs() const override { return *timeline_; }
  BuilderTimeline& timeline() const { return *timeline_; }
  /// One builder's grid at this step. It is good until the next call.
  Board& boardOf(std::size_t run) const {
    scratch_->restore((*timeline_)[run].layout());
    return *scratch_;
  }

 private:
  Lockstep& runsToMove() override { return *timeline_; }
  /// The first steps are worth seeing one by one, and the last of millions are not.
  double usualSpeed() const override {
    return std::max(4.0, static_cast<double>(timeline_->step()) / 2);
  }

  std::unique_ptr<BuilderTimeline> timeline_;
  std::unique_ptr<Board> scratch_;
};

}  // namespace clew::crossword
