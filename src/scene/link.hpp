// A link is a scene's JSON written flat, as in #v=1&size=32x22&solve=bfs,astar:weight=3.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "scene/cue.hpp"
#include "scene/scene.hpp"

namespace clew {

/// A fragment, or a whole address's, with its '#' and without what mail and HTML do to one: "&amp;"
/// for "&", and "%3D" for "=".
std::string mendedLink(std::string_view link);
/// The fields of a fragment, or of a whole address, ready for sceneFromJson().
Json linkToJson(std::string_view link);
/// The inverse, with its '#'.
std::string fieldsToLink(const Json& fields);

/// Whether a scene's drawing and code, if it has any, are small enough to travel in a link.
bool fitsInLink(const Scene& scene);

/// The fragment, with its '#'. Rarer fields are left out when they have their default. A drawing
/// or code that does not fit gives way to a short name for it, which only tells it from others.
std::string sceneToLink(const Scene& scene, const Cue& cue = {});

/// {"scene", "link", "fitsInLink"}.
Json linkedSceneJson(const Scene& scene);

}  // namespace clew
