#include "features/play/pose.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clew {
namespace {

constexpr double kLongestMove = 2;

/// By Taylor's series, since libraries' sines differ in their last digit.
double sineOf(Heading heading) {
  const Heading folded = normalised(heading + kFullCircle / 4);
  const Heading within = kFullCircle / 4 - std::abs(folded - kFullCircle / 2);
  const double angle = within * 2 * std::numbers::pi / kFullCircle;
  double sum = 1;
  for (int power = 19; power > 1; power -= 2) sum = 1 - sum * angle * angle / (power * (power - 1));
  return angle * sum;
}

}  // namespace

Heading normalised(Heading heading) { return (heading % kFullCircle + kFullCircle) % kFullCircle; }

Heading headingOf(Point direction) {
  return normalised(static_cast<Heading>(std::lround(turnOf(direction) * kFullCircle)));
}

Point directionOf(Heading heading) { return {sineOf(heading), -sineOf(heading + kFullCircle / 4)}; }

void Glide::jump(Pose pose) {
  now_ = target_ = pose;
  left_ = 0;
}

void Glide::send(Pose target, Tick ticks) {
  target_ = target;
  left_ = std::max<Tick>(ticks, 1);
}

void Glide::follow(Point target, Tick ticks) {
  if (target == target_.at) return;
  const Pose pose{target, headingOf(target - target_.at)};
  lengthOf(target - target_.at) < kLongestMove ? send(pose, ticks)
                                               : jump({target, target_.heading});
}

void Glide::tick() {
  if (left_ == 0) return;
  // The turn is over by half way, so that most of a move is made looking where it goes.
  const Heading turn =
      normalised(target_.heading - now_.heading + kFullCircle / 2) - kFullCircle / 2;
  const auto turning = static_cast<Heading>(std::max<Tick>(left_ / 3, 1));
  now_ = {now_.at + (target_.at - now_.at) * (1.0 / static_cast<double>(left_)),
          normalised(now_.heading + turn / turning)};
  if (--left_ == 0) now_ = target_;
}

}  // namespace clew
