#include "clew/scene/timeline.hpp"

#include <algorithm>
#include <utility>

namespace clew {
namespace {

/// Past this, a second copy of a pane takes too much memory, so the timeline grows as it plays.
constexpr std::uint32_t kLargestDryRun = 2048 * 2048;

}  // namespace

Timeline::Timeline(Scene scene, std::size_t journalBytes) : journalBytes_(journalBytes) {
  change(std::move(scene));
}

void Timeline::change(Scene scene) {
  const bool sameGrid = !panes_.empty() && scene.blueprint.shape == scene_.blueprint.shape &&
                        scene.blueprint.size == scene_.blueprint.size;
  std::optional<Grid> grid = sameGrid ? std::optional(panes_.front()->grid()) : std::nullopt;
  scene_ = std::move(scene);

  // Panes that are unchanged get first choice, so that closing one does not disturb the others.
  std::vector<std::unique_ptr<Pane>> spare = std::exchange(panes_, {});
  panes_.resize(scene_.panes.size());
  for (const bool exactly : {true, false}) {
    for (std::size_t i = 0; i < panes_.size(); ++i) {
      const PanePlan plan = PanePlan::of(scene_, i);
      for (auto& old : spare) {
        if (panes_[i] || !old || (exactly && old->plan() != plan)) continue;
        if (old->adopt(plan)) panes_[i] = std::move(old);
      }
    }
  }
  spare.clear();
  if (!sameGrid) scout_.reset();

  if (!grid) grid = Grid::unprepared(scene_.blueprint.shape, scene_.blueprint.size);
  for (std::size_t i = 0; i < panes_.size(); ++i) {
    if (panes_[i]) continue;
    panes_[i] =
        std::make_unique<Pane>(PanePlan::of(scene_, i), journalBytes_ / panes_.size(), &*grid);
  }
}

std::optional<Step> Timeline::longest(Phase phase) const {
  Step longest = 0;
  for (const auto& pane : panes_) {
    const std::optional<Step> length = pane->track().length(phase);
    if (!length) return std::nullopt;
    longest = std::max(longest, *length);
  }
  return longest;
}

std::optional<Step> Timeline::length() const {
  const std::optional<Step> carving = longest(Carving);
  const std::optional<Step> solving = longest(Solving);
  return carving && solving ? std::optional(*carving + *solving) : std::nullopt;
}

Step Timeline::step() const {
  Step carved = 0;
  Step solved = 0;
  for (const auto& pane : panes_) {
    carved = std::max(carved, pane->track().stepsInto(Carving));
    solved = std::max(solved, pane->track().stepsInto(Solving));
  }
  return carved + solved;
}

/// The moment for each pane, as far as is known yet.
Moment Timeline::within(Moment target) const {
  const std::optional<Step> carving = carvingLength();
  if (target.phase == Solving) return carving ? target : Moment{Carving, kEnd};
  if (carving && target.step > *carving) return {Solving, target.step - *carving};
  return target;
}

bool Timeline::seek(Moment target, const Deadline& deadline, Step stepsToLog) {
  for (;;) {
    const Moment moment = within(target);
    for (std::size_t arrived = 0; arrived < panes_.size(); ++arrived) {
      // Panes take turns to go first, so that they stay about level during a long seek.
      turn_ = (turn_ + 1) % panes_.size();
      if (!panes_[turn_]->track().seek(moment, deadline, stepsToLog)) return false;
    }
    if (within(target).phase == moment.phase) return true;
  }
}

std::optional<double> Timeline::progressTowards(Moment target) const {
  const Moment moment = within(target);
  Step done = 0;
  Step needed = 0;
  for (const auto& pane : panes_) {
    const Track& track = pane->track();
    const Step goal = std::min(moment.step, track.length(moment.phase).value_or(kEnd));
    if (goal > kEnd / 2) return std::nullopt;
    done += std::max<Step>(track.step(), 0);
    needed += goal + (moment.phase == Solving ? track.length(Carving).value_or(0) : 0);
  }
  return done >= needed ? 1 : static_cast<double>(done) / static_cast<double>(needed);
}

bool Timeline::canMeasure() const {
  return !length() && panes_.front()->solvedGrid().cellCount() <= kLargestDryRun;
}

void Timeline::measureSome(const Deadline& deadline) {
  for (const auto& pane : panes_) {
    if (pane->track().length(Solving)) continue;
    PanePlan plan = pane->plan();
    plan.judged = false;
    if (!scout_ || !scout_->adopt(plan)) {
      scout_.reset();
      scout_ = pane->twin(0);
    }
    const bool finished = scout_->track().seek({Solving, kEnd}, deadline, 0);
    for (const Phase phase : {Carving, Solving}) {
      if (const auto length = scout_->track().length(phase))
        pane->track().expectLength(phase, *length);
    }
    if (!finished) return;
  }
  scout_.reset();
}

}  // namespace clew
