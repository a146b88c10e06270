// A link is a scene's JSON written flat, as in #v=1&size=32x22&solve=bfs,astar:weight=3.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "clew/scene/json.hpp"
#include "clew/scene/scene.hpp"

namespace clew {

/// The fields of a fragment, or of a whole address, ready for sceneFromJson().
Json linkToJson(std::string_view link);
/// The inverse, with its '#'.
std::string fieldsToLink(const Json& fields);

/// The fragment, with its '#'. Rarer fields are left out when they have their default.
std::string sceneToLink(const Scene& scene, std::optional<Step> step = std::nullopt);

}  // namespace clew
