#include "step/playback.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "step/budgets.hpp"

namespace clew {
namespace {

constexpr std::size_t kFirst = Lockstep::kFirst;
constexpr std::size_t kSecond = Lockstep::kSecond;

// Logging a step costs several times what doing it does. A seek logs enough for scrubbing nearby,
// and a frame of playback enough for stepping back by hand.
constexpr Step kLoggedBySeek = 30'000;
constexpr Step kLoggedByFrame = 2048;

/// Long enough to read the result, or for a flood to spread.
constexpr double kSecondsBetweenLoops = 4;

}  // namespace

void Playback::beginAt(Moment target) {
  stepsPerMillisecond_ = 0;
  stretch_.reset();
  seek(target);
}

double Playback::speed() const {
  if (stretch_) return stretch_->speed;
  if (speed_) return *speed_;
  const double exact = usualSpeed();
  // To two figures.
  double unit = 1;
  while (exact >= 100 * unit) unit *= 10;
  return std::round(exact / unit) * unit;
}

void Playback::play() {
  if (!isSeeking() && runs().atEnd()) seek(origin());
  playing_ = true;
  owed_ = 0;
}

void Playback::playBetween(Step from, Step until) {
  constexpr double kSeconds = 6;
  seek({kFirst, from});
  play();
  const double speed = std::round(static_cast<double>(until - from) / kSeconds);
  stretch_ = {until, until == kEnd ? usualSpeed() : std::max(2.0, speed)};
}

void Playback::seek(Moment target) {
  target_ = target;
  queued_.reset();
  settled_ = false;
  seeking_ = true;
  hurries_ = false;
  rested_ = 0;
}

void Playback::hurryTo(Moment target) {
  seek(target);
  hurries_ = true;
}

Step Playback::firstStep() const {
  const Step first = origin().phase == kSecond ? runs().firstLength().value_or(kEnd) : 0;
  return runs().step() >= first ? first : 0;
}

void Playback::scrub(Step step) {
  if (seeking_) {
    queued_ = {kFirst, step};
  } else {
    seek({kFirst, step});
  }
}

/// The step that relative moves count from, so that quick key presses add up.
Step Playback::position() const {
  if (!isSeeking() && settled_) return runs().step();
  const auto [phase, step] = destination();
  const Step start = phase == kSecond ? runs().firstLength().value_or(kEnd) : 0;
  const Step wanted = std::min(start + step, runs().length().value_or(kEnd));
  return wanted == kEnd ? runs().step() : wanted;
}

Moment Playback::place() const {
  if (isSeeking() && destination().phase == kSecond) return destination();
  const Step step = isSeeking() ? destination().step : runs().step();
  if (step >= runs().length().value_or(kEnd)) return {kSecond, kEnd};
  const Step first = runs().firstLength().value_or(kEnd);
  return step >= first ? Moment{kSecond, step - first} : Moment{kFirst, step};
}

void Playback::stepBy(Step steps) {
  pause();
  seek({kFirst, std::max(position() + steps, firstStep())});
}

void Playback::skipForward() {
  const bool first = position() < runs().firstLength().value_or(kEnd);
  seek({kSecond, first ? 0 : kEnd});
}

void Playback::skipBack() {
  // While playing, a moment's grace lets a second press get past the start of the phase.
  const double grace = playing_ ? std::min(speed() / 2, 1e6) : 0;
  const Step into = position() - runs().firstLength().value_or(kEnd);
  seek(static_cast<double>(into) > grace ? Moment{kSecond, 0} : origin());
}

void Playback::cancelSeek() {
  pause();
  if (isSeeking()) seek({kFirst, runs().step() + 1});
}

void Playback::advance(double seconds, const Deadline& deadline) {
  if (settled_ && queued_) seek(*queued_);
  if (!settled_) {
    const Step logged = seeking_ ? kLoggedBySeek : kLoggedByFrame;
    settled_ = runsToMove().seek(target_, deadline, hurries_ ? 0 : logged);
    if (settled_) seeking_ = false;
  } else if (playing_) {
    playFor(std::min(seconds, kLongestFrameSeconds), deadline);
  }
  if (settled_ && stretch_ && (runs().step() >= stretch_->until || runs().atEnd())) pause();
  if (!settled_ || queued_ || !runs().atEnd() || !playing_) return;
  rested_ += seconds;
  if (!loop_) playing_ = false;
  if (!loop_ || rested_ <= kSecondsBetweenLoops) return;
  const bool beginsAtEnd = loop_->step >= runs().step();
  seek(beginsAtEnd ? origin() : *loop_);
}

void Playback::playFor(double seconds, const Deadline& deadline) {
  owed_ = speed() == kFlatOut ? kFlatOut : owed_ + speed() * seconds;
  if (stretch_) owed_ = std::min(owed_, static_cast<double>(stretch_->until - runs().step()));
  const double budget = deadline.millisecondsLeft();
  double left = budget;
  while (owed_ >= 1 && !runs().atEnd()) {
    // Ask only for what should fit in this frame, since a frame is shown only if it all gets done.
    const double fits = std::clamp(stepsPerMillisecond_ * left / 2, 16.0, 1e9);
    const double stride = std::floor(std::min(owed_, fits));
    target_ = {kFirst, runs().step() + static_cast<Step>(stride)};
    settled_ = runsToMove().seek(target_, deadline, kLoggedByFrame);
    owed_ -= stride;

    const double before = std::exchange(left, deadline.millisecondsLeft());
    // Browsers' clocks tick as coarsely as a tenth of a millisecond.
    stepsPerMillisecond_ = stride / std::max(before - left, 0.1) / (settled_ ? 1 : 4);
    if (!settled_ || left < budget / 3) break;
  }
  owed_ = owed_ < 1 ? owed_ : 0;  // A speed that cannot be kept up builds no debt.
}

}  // namespace clew
