#include <cmath>
#include <limits>

#include "scene/cue.hpp"
#include "scene/scene_json.hpp"
#include "step/track.hpp"

namespace clew {

Cue cueFromJson(const Json& json) {
  constexpr int kFastest = 1'000'000;
  Cue cue{.step = stepFromJson(json),
          .plays = switchField(json, "play", false),
          .loops = switchField(json, "loop", false),
          .showsKey = switchField(json, "key", false)};
  if (const Json* speed = field(json, "speed"))
    cue.speed = *speed == "max" ? std::numeric_limits<double>::infinity()
                                : readNumber(*speed, "speed", 1, kFastest);
  return cue;
}

Json cueToJson(const Cue& cue) {
  Json json = Json::object();
  if (cue.step) json["step"] = *cue.step == kEnd ? Json("end") : Json(*cue.step);
  if (cue.step && cue.plays) json["play"] = true;
  if (cue.speed)
    json["speed"] = std::isinf(*cue.speed) ? Json("max") : Json(static_cast<int>(*cue.speed));
  if (cue.loops) json["loop"] = true;
  if (cue.showsKey) json["key"] = true;
  return json;
}

}  // namespace clew
