#pragma once

#include <optional>

#include "base/json.hpp"
#include "step/journal.hpp"

namespace clew {

/// How a link's scene is to begin playing. It is no part of the scene.
struct Cue {
  /// It opens there, paused unless it plays.
  std::optional<Step> step = {};
  bool plays = false;
  /// In steps a second, or infinity.
  std::optional<double> speed = {};
  /// Whether it plays again, from where it began, each time that it ends.
  bool loops = false;
  /// Whether an embed shows the key.
  bool showsKey = false;
};

Cue cueFromJson(const Json& json);
/// Only the fields that are in use.
Json cueToJson(const Cue& cue);

}  // namespace clew
