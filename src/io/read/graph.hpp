#pragma once

#include "base/json.hpp"
#include "scene/scene.hpp"

namespace clew {

/// From the graph JSON that Clew writes. Throws an InputError for any other graph.
Scene sceneOfGraph(const Json& json);

}  // namespace clew
