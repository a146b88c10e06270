#include "clew/scene/player.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace clew {
namespace {

// Logging a step costs several times what doing it does. A seek logs enough for scrubbing nearby,
// and a frame of playback enough for stepping back by hand.
constexpr Step kLoggedBySeek = 30'000;
constexpr Step kLoggedByFrame = 2048;

/// Playback does not make up for a longer gap, such as a tab that was hidden.
constexpr double kLongestFrameSeconds = 0.25;

}  // namespace

void Player::change(Scene scene, Moment target) {
  timeline_.change(std::move(scene));
  stepsPerMillisecond_ = 0;
  seek(target);
}

double Player::speed() const {
  if (speed_) return *speed_;
  // A typical run has three steps a cell; show it in about twenty seconds, at a round number.
  const double exact = std::max(4.0, timeline_.pane(0).grid().cellCount() / 6.0);
  const double unit = std::max(1.0, std::pow(10, std::floor(std::log10(exact)) - 1));
  return std::round(exact / unit) * unit;
}

void Player::play() {
  if (!isSeeking() && timeline_.atEnd()) seek({Carving, 0});
  playing_ = true;
  owed_ = 0;
}

void Player::seek(Moment target) {
  target_ = target;
  queued_.reset();
  settled_ = false;
  seeking_ = true;
}

void Player::replay(std::size_t index) {
  const Moment here = place();
  pane(index).track().startOver();
  seek(here);
}

void Player::scrub(Step step) {
  if (seeking_) {
    queued_ = {Carving, step};
  } else {
    seek({Carving, step});
  }
}

/// The step that relative moves count from, so that quick key presses add up.
Step Player::position() const {
  if (!isSeeking() && settled_) return timeline_.step();
  const auto [phase, step] = destination();
  const Step start = phase == Solving ? timeline_.carvingLength().value_or(kEnd) : 0;
  const Step wanted = std::min(start + step, timeline_.length().value_or(kEnd));
  return wanted == kEnd ? timeline_.step() : wanted;
}

Moment Player::place() const {
  if (isSeeking() && destination().phase == Solving) return destination();
  const Step step = isSeeking() ? destination().step : timeline_.step();
  if (step >= timeline_.length().value_or(kEnd)) return {Solving, kEnd};
  const Step carving = timeline_.carvingLength().value_or(kEnd);
  return step >= carving ? Moment{Solving, step - carving} : Moment{Carving, step};
}

void Player::stepBy(Step steps) {
  pause();
  seek({Carving, std::max<Step>(position() + steps, 0)});
}

void Player::skipForward() {
  const bool carving = position() < timeline_.carvingLength().value_or(kEnd);
  seek({Solving, carving ? 0 : kEnd});
}

void Player::skipBack() {
  // While playing, a moment's grace lets a second press get past the start of the phase.
  const double grace = playing_ ? std::min(speed() / 2, 1e6) : 0;
  const Step into = position() - timeline_.carvingLength().value_or(kEnd);
  seek({static_cast<double>(into) > grace ? Solving : Carving, 0});
}

void Player::cancelSeek() {
  pause();
  if (isSeeking()) seek({Carving, timeline_.step() + 1});
}

void Player::advance(double seconds, const Deadline& deadline) {
  if (settled_ && queued_) seek(*queued_);
  if (!settled_) {
    settled_ = timeline_.seek(target_, deadline, seeking_ ? kLoggedBySeek : kLoggedByFrame);
    if (settled_) seeking_ = false;
  } else if (playing_) {
    playFor(std::min(seconds, kLongestFrameSeconds), deadline);
  }
  if (settled_ && !queued_ && timeline_.atEnd()) playing_ = false;
}

void Player::playFor(double seconds, const Deadline& deadline) {
  owed_ = speed() == kFlatOut ? kFlatOut : owed_ + speed() * seconds;
  const double budget = deadline.millisecondsLeft();
  double left = budget;
  while (owed_ >= 1 && !timeline_.atEnd()) {
    // Ask only for what should fit in this frame, since a frame is shown only if it all gets done.
    const double fits = std::clamp(stepsPerMillisecond_ * left / 2, 16.0, 1e9);
    const double stride = std::floor(std::min(owed_, fits));
    target_ = {Carving, timeline_.step() + static_cast<Step>(stride)};
    settled_ = timeline_.seek(target_, deadline, kLoggedByFrame);
    owed_ -= stride;

    const double before = std::exchange(left, deadline.millisecondsLeft());
    // Browsers' clocks tick as coarsely as a tenth of a millisecond.
    stepsPerMillisecond_ = stride / std::max(before - left, 0.1) / (settled_ ? 1 : 4);
    if (!settled_ || left < budget / 3) break;
  }
  owed_ = owed_ < 1 ? owed_ : 0;  // A speed that cannot be kept up builds no debt.
}

}  // namespace clew
