#include "runtime/playback_json.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "base/fields.hpp"

namespace clew {

bool steerPlayback(Playback& playback, const Json& request) {
  const std::map<std::string_view, std::function<void()>> actions{
      {"play", [&] { playback.play(); }},
      {"pause", [&] { playback.pause(); }},
      {"togglePlay", [&] { playback.isPlaying() ? playback.pause() : playback.play(); }},
      {"stepBy", [&] { playback.stepBy(request.at("steps")); }},
      {"scrub", [&] { playback.scrub(std::max<Step>(request.at("step").get<Step>(), 0)); }},
      {"toStart", [&] { playback.seek({Lockstep::kFirst, 0}); }},
      {"toEnd", [&] { playback.seek({Lockstep::kSecond, kEnd}); }},
      {"skipBack", [&] { playback.skipBack(); }},
      {"skipForward", [&] { playback.skipForward(); }},
      {"cancel", [&] { playback.cancelSeek(); }},
      {"speed",
       [&] {
         const Json& speed = request.at("speed");
         playback.setSpeed(speed == "max" ? Playback::kFlatOut
                                          : std::max(speed.get<double>(), 1.0));
       }},
  };
  const auto action = actions.find(request.at("do").get<std::string>());
  if (action == actions.end()) return false;
  action->second();
  return true;
}

Json playbackJson(const Playback& playback) {
  const Lockstep& runs = playback.runs();
  return {{"step", runs.step()},
          {"carveSteps", orNull(runs.firstLength())},
          {"steps", orNull(runs.length())},
          {"playing", playback.isPlaying()},
          {"speed", playback.speed() == Playback::kFlatOut ? Json("max") : Json(playback.speed())},
          {"seeking", playback.isSeeking()},
          {"progress", playback.isSeeking() ? orNull(playback.progress()) : Json()}};
}

}  // namespace clew
