#pragma once

#include "step/lockstep.hpp"

namespace clew {

/// Runs `scout`, a twin of `track` that logs nothing, on towards its end, and tells `track` the
/// lengths that it finds. Returns true once it is there.
inline bool scoutAhead(Track& scout, Track& track, const Deadline& deadline) {
  const bool finished = scout.seek({Lockstep::kSecond, kEnd}, deadline, 0);
  for (const std::size_t phase : {Lockstep::kFirst, Lockstep::kSecond}) {
    if (const auto length = scout.length(phase)) track.expectLength(phase, *length);
  }
  return finished;
}

}  // namespace clew
