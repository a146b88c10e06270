#include "step/lockstep.hpp"

#include <algorithm>

namespace clew {

std::optional<Step> Lockstep::longest(std::size_t phase) const {
  Step longest = 0;
  for (std::size_t i = 0; i < trackCount(); ++i) {
    const std::optional<Step> length = trackAt(i).length(phase);
    if (!length) return std::nullopt;
    longest = std::max(longest, *length);
  }
  return longest;
}

std::optional<Step> Lockstep::length() const {
  const std::optional<Step> first = longest(kFirst);
  const std::optional<Step> second = longest(kSecond);
  return first && second ? std::optional(*first + *second) : std::nullopt;
}

Step Lockstep::step() const {
  Step first = 0;
  Step second = 0;
  for (std::size_t i = 0; i < trackCount(); ++i) {
    first = std::max(first, trackAt(i).stepsInto(kFirst));
    second = std::max(second, trackAt(i).stepsInto(kSecond));
  }
  return first + second;
}

/// The moment for each track, as far as is known yet.
Moment Lockstep::within(Moment target) const {
  const std::optional<Step> first = firstLength();
  if (target.phase == kSecond) return first ? target : Moment{kFirst, kEnd};
  if (first && target.step > *first) return {kSecond, target.step - *first};
  return target;
}

bool Lockstep::seek(Moment target, const Deadline& deadline, Step stepsToLog) {
  for (;;) {
    const Moment moment = within(target);
    for (std::size_t arrived = 0; arrived < trackCount(); ++arrived) {
      // Tracks take turns to go first, so that they stay about level during a long seek.
      turn_ = (turn_ + 1) % trackCount();
      if (!seekTrack(turn_, moment, deadline, stepsToLog)) return false;
    }
    if (within(target).phase == moment.phase) return true;
  }
}

std::optional<double> Lockstep::progressTowards(Moment target) const {
  const Moment moment = within(target);
  Step done = 0;
  Step needed = 0;
  for (std::size_t i = 0; i < trackCount(); ++i) {
    const Track& track = trackAt(i);
    const Step goal = std::min(moment.step, track.length(moment.phase).value_or(kEnd));
    if (goal > kEnd / 2) return std::nullopt;
    done += std::max<Step>(track.step(), 0);
    needed += goal + (moment.phase == kSecond ? track.length(kFirst).value_or(0) : 0);
  }
  return done >= needed ? 1 : static_cast<double>(done) / static_cast<double>(needed);
}

}  // namespace clew
