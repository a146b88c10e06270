#include "step/track.hpp"

#include <algorithm>
#include <utility>

namespace clew {
namespace {

// The work done between two looks at the clock, each a small part of a millisecond.
constexpr Step kStepsPerChunk = 2048;
constexpr Step kLoggedStepsPerChunk = 256;
constexpr Step kEffortPerChunk = 16384;

}  // namespace

Track::Track(Phases phases, std::span<U32> counters, std::size_t journalBytes)
    : phases_(std::move(phases)),
      counters_(counters),
      countersBefore_(counters.size()),
      lengths_(phases_.size()),
      journal_(journalBytes) {}

Step Track::startOf(std::size_t phase) const {
  Step start = -1;
  for (std::size_t earlier = 0; earlier < phase; ++earlier) {
    const std::optional<Step> length = lengths_[earlier];
    if (!length) return kEnd;
    start += *length;
  }
  return start;
}

std::size_t Track::phaseAt(Step step) const {
  std::size_t phase = phases_.size() - 1;
  while (startOf(phase) > step) --phase;
  return phase;
}

void Track::runTo(Moment target, const OnProgress& onProgress) {
  constexpr double kReportMilliseconds = 200;
  while (!seek(target, onProgress ? Deadline::in(kReportMilliseconds) : Deadline::never(), 0))
    onProgress(*this);
}

Step Track::resolve(Moment moment) const {
  return startOf(moment.phase) + std::min(moment.step, lengths_[moment.phase].value_or(kEnd));
}

bool Track::hasFinished(std::size_t phase) const { return cursor_ >= startOf(phase + 1); }

Step Track::stepsInto(std::size_t phase) const {
  return std::clamp<Step>(cursor_ - startOf(phase), 0, lengths_[phase].value_or(kEnd));
}

bool Track::canRestart(std::size_t phase) const {
  const bool closingTheOneBefore =
      midStep_ && phase_ + 1 == phase && task_ + 1 == phases_[phase_].size();
  return cursor_ >= startOf(phase) || (closingTheOneBefore && startOf(phase) == head_ + 1);
}

void Track::replan(std::size_t phase) {
  restart(phase);
  std::fill(lengths_.begin() + static_cast<std::ptrdiff_t>(phase), lengths_.end(), std::nullopt);
}

void Track::restart(std::size_t phase) {
  showWholeStep();
  journal_.clear();
  running_ = {};
  phase_ = phase - 1;
  task_ = phases_[phase_].size() - 1;
  head_ = cursor_ = startOf(phase) - 1;
  midStep_ = true;
}

Step Track::earliestLogged() const {
  const bool canUndo = !midStep_ || journal_.recording();
  return canUndo ? cursor_ - journal_.stepsBehind() : cursor_ + 1;
}

Step Track::originFor(Step goal) const {
  return goal < earliestLogged() ? startOf(phaseAt(goal)) : std::min(goal, head_);
}

void Track::takeOverFrom(Track& other) {
  other.showWholeStep();
  std::swap(journal_, other.journal_);
  journal_.clear();
  for (std::size_t phase = 0; phase < lengths_.size(); ++phase) {
    if (!lengths_[phase]) lengths_[phase] = other.lengths_[phase];
  }
}

bool Track::seek(Moment target, const Deadline& deadline, Step stepsToLog) {
  showWholeStep();
  for (bool first = true;; first = false) {
    const Step goal = resolve(target);
    if (goal == cursor_ && !midStep_) return true;
    if (!first && deadline.passed()) return false;

    if (goal < earliestLogged()) {
      restart(phaseAt(goal));
    } else if (midStep_ || (cursor_ == head_ && goal > head_)) {
      runForward(std::max<Step>(goal - head_, 1), stepsToLog);
    } else {
      rewindTo(std::min(goal, head_));
    }
  }
}

void Track::rewindTo(Step target) {
  for (Step left = kStepsPerChunk; left > 0 && cursor_ != target; --left) {
    if (cursor_ > target) {
      journal_.undoStep();
      --cursor_;
    } else {
      journal_.redoStep();
      ++cursor_;
    }
  }
}

void Track::runForward(Step steps, Step stepsToLog) {
  Pace::effort_ = kEffortPerChunk;
  if (!journal_.canRecord()) stepsToLog = 0;
  if (steps > stepsToLog) {
    journal_.clear();
    run(std::min(steps - stepsToLog, kStepsPerChunk));
    return;
  }
  const std::size_t phase = phase_;
  for (Step left = std::min(steps, kLoggedStepsPerChunk); left > 0 && phase_ == phase; --left) {
    runLoggedStep();
    if (midStep_) break;
  }
}

void Track::runLoggedStep() {
  if (!midStep_) {
    std::ranges::copy(counters_, countersBefore_.begin());
    journal_.beginStep();
  }
  run(1);
  // A step that a replay began in the middle of was never logged.
  if (midStep_ || !journal_.recording()) return;
  logCounters();
  journal_.endStep();
}

void Track::logCounters() {
  const Journal::Listening listening(journal_);
  for (std::size_t i = 0; i < counters_.size(); ++i) {
    if (counters_[i] == countersBefore_[i]) continue;
    Journal::write(counters_[i], std::exchange(counters_[i], countersBefore_[i]));
  }
}

void Track::run(Step steps) {
  const Journal::Listening listening(journal_);
  if (!running_.started()) running_ = phases_[phase_][task_]();
  Pace::steps_ = steps;
  running_.resume();
  head_ += steps - Pace::steps_;
  midStep_ = Pace::steps_ > 0;
  if (running_.done()) {
    running_ = {};
    if (++task_ == phases_[phase_].size()) {
      ++head_;
      midStep_ = false;
      lengths_[phase_] = head_ - startOf(phase_);
      ++phase_;
      task_ = 0;
    }
  }
  cursor_ = head_;
}

}  // namespace clew
