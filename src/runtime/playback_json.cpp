#include "runtime/playback_json.hpp"

#include <algorithm>

#include "base/fields.hpp"

namespace clew {

void addPlaybackCommands(CommandGroup& group, const std::function<Playback&()>& playback) {
  group.add("play", [=] { playback().play(); });
  group.add("pause", [=] { playback().pause(); });
  group.add("togglePlay", [=] { playback().isPlaying() ? playback().pause() : playback().play(); });
  group.add("stepBy", {"steps"}, [=](Step steps) { playback().stepBy(steps); });
  group.add("scrub", {"step"}, [=](Step step) { playback().scrub(std::max<Step>(step, 0)); });
  group.add("toStart", [=] { playback().seek(playback().origin()); });
  group.add("toEnd", [=] { playback().seek({Lockstep::kSecond, kEnd}); });
  group.add("skipBack", [=] { playback().skipBack(); });
  group.add("skipForward", [=] { playback().skipForward(); });
  group.add("cancel", [=] { playback().cancelSeek(); });
  group.add("speed", {"speed"}, [=](const Named<"Speed">& speed) {
    playback().setSpeed(speed.json == "max" ? Playback::kFlatOut
                                            : std::max(speed.json.get<double>(), 1.0));
  });
}

Json playbackJson(const Playback& playback) {
  const Lockstep& runs = playback.runs();
  return {{"step", runs.step()},
          {"firstStep", playback.firstStep()},
          {"hasSecond", runs.hasSecond()},
          {"carveSteps", orNull(runs.firstLength())},
          {"steps", orNull(runs.length())},
          {"playing", playback.isPlaying()},
          {"speed", playback.speed() == Playback::kFlatOut ? Json("max") : Json(playback.speed())},
          {"seeking", playback.isSeeking()},
          {"progress", playback.isSeeking() ? orNull(playback.progress()) : Json()}};
}

}  // namespace clew
