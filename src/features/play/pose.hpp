#pragma once

#include <cstdint>

#include "space/geometry.hpp"

namespace clew {

/// Games run on these, so that the same inputs always make the same game.
using Tick = std::int64_t;
inline constexpr Tick kTicksPerSecond = 120;

/// In tenths of a degree, clockwise from north.
using Heading = int;
inline constexpr Heading kFullCircle = 3600;

Heading normalised(Heading heading);
Heading headingOf(Point direction);
/// A unit vector, which is the same on every platform.
Point directionOf(Heading heading);

struct Pose {
  Point at;
  Heading heading;

  bool operator==(const Pose&) const = default;
};

/// A pose that moves smoothly to where it is sent.
class Glide {
 public:
  explicit Glide(Pose pose) : now_(pose), target_(pose) {}

  const Pose& pose() const { return now_; }
  const Pose& target() const { return target_; }
  bool isMoving() const { return left_ > 0; }

  void jump(Pose pose);
  void send(Pose target, Tick ticks);
  /// Faces the way that it goes. From too far away to be a move, it jumps.
  void follow(Point target, Tick ticks);
  void tick();

 private:
  Pose now_;
  Pose target_;
  Tick left_ = 0;
};

}  // namespace clew
