// A scene as JSON. The fields are a link's, and docs/links.md lists them.
#pragma once

#include <optional>
#include <string>

#include "base/json.hpp"
#include "scene/scene.hpp"

namespace clew {

/// What starts the `drawing` of a link that had no room for the drawing itself.
inline constexpr char kLeftOutOfLink = '~';

/// Fills in what is missing and ignores what is unknown. Throws an InputError for what is wrong.
Scene sceneFromJson(const Json& json);
/// Writes every field, with an entry in `gen` and `solve` for each pane.
Json sceneToJson(const Scene& scene);

/// The `step` field, if there is one. `end` is kEnd.
std::optional<Step> stepFromJson(const Json& json);

}  // namespace clew
