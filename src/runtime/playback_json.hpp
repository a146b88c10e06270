// The page's transport and timeline, which are the same for whatever is played.
#pragma once

#include "base/json.hpp"
#include "step/playback.hpp"

namespace clew {

/// Carries out a command, or returns false if it is not one of playback.
bool steerPlayback(Playback& playback, const Json& request);
Json playbackJson(const Playback& playback);

}  // namespace clew
