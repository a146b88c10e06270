// The page's transport and timeline, which are the same for whatever is played.
#pragma once

#include <functional>

#include "base/commands.hpp"
#include "step/playback.hpp"

namespace clew {

/// `playback` is asked each time, since a tab may replace its own.
void addPlaybackCommands(CommandGroup& group, const std::function<Playback&()>& playback);
Json playbackJson(const Playback& playback);

}  // namespace clew
