#include "step/lockstep.hpp"

#include <algorithm>
#include <ranges>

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
  const std::optional<Step> second = hasSecond() ? longest(kSecond) : 0;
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
  // Tracks can be paced only once each has been to its end.
  if (!first && isPaced()) return {kFirst, kEnd};
  if (target.phase == kSecond) return first && hasSecond() ? target : Moment{kFirst, kEnd};
  if (first && target.step > *first && hasSecond()) return {kSecond, target.step - *first};
  return target;
}

Moment Lockstep::paced(std::size_t index, Moment moment) const {
  const Step whole = isPaced() && moment.phase == kFirst ? firstLength().value_or(0) : 0;
  const Step own = trackAt(index).length(kFirst).value_or(whole);
  if (moment.step >= whole || own == whole) return moment;
  // Steps times steps could overflow. One product and one quotient round alike on every machine.
  return {kFirst, static_cast<Step>(static_cast<double>(moment.step) * static_cast<double>(own) /
                                    static_cast<double>(whole))};
}

Moment Lockstep::whenTrackReaches(std::size_t index, Moment own) const {
  if (!isPaced() || own.phase != kFirst) return own;
  const auto steps = std::views::iota(Step{0}, firstLength().value_or(0));
  const auto found = std::ranges::partition_point(
      steps, [&](Step step) { return paced(index, {kFirst, step}).step < own.step; });
  return {kFirst, static_cast<Step>(found - steps.begin())};
}

bool Lockstep::seek(Moment target, const Deadline& deadline, Step stepsToLog) {
  for (;;) {
    const Moment moment = within(target);
    for (std::size_t arrived = 0; arrived < trackCount(); ++arrived) {
      // Tracks take turns to go first, so that they stay about level during a long seek.
      turn_ = (turn_ + 1) % trackCount();
      if (!seekTrack(turn_, paced(turn_, moment), deadline, stepsToLog)) return false;
    }
    if (within(target) == moment) return true;
  }
}

std::optional<double> Lockstep::progressTowards(Moment target) const {
  const Moment moment = within(target);
  Step done = 0;
  Step needed = 0;
  for (std::size_t i = 0; i < trackCount(); ++i) {
    const Track& track = trackAt(i);
    const Step goal = std::min(paced(i, moment).step, track.length(moment.phase).value_or(kEnd));
    if (goal > kEnd / 2) return std::nullopt;
    done += std::max<Step>(track.step(), 0);
    needed += goal + (moment.phase == kSecond ? track.length(kFirst).value_or(0) : 0);
  }
  return done >= needed ? 1 : static_cast<double>(done) / static_cast<double>(needed);
}

}  // namespace clew
