// A scene as JSON. The fields are a link's, and docs/links.md lists them.
#pragma once

#include <optional>
#include <string>

#include "clew/scene/json.hpp"
#include "clew/scene/scene.hpp"

namespace clew {

/// Fills in what is missing and ignores what is unknown. Throws an InputError for what is wrong.
Scene sceneFromJson(const Json& json);
/// Writes every field, with an entry in `gen` and `solve` for each pane.
Json sceneToJson(const Scene& scene);

/// "x,y", which must lie in a grid. `name` is the field that an InputError blames.
Place placeFromJson(const Json& value, const std::string& name, Shape shape, Size size);
std::string placeText(Place place);

/// The `step` field, if there is one. `end` is kEnd.
std::optional<Step> stepFromJson(const Json& json);

}  // namespace clew
