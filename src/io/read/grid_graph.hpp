#pragma once

#include <optional>

#include "base/json.hpp"
#include "scene/scene.hpp"

namespace clew {

/// The maze again, if this is the graph JSON that Clew writes of a regular grid.
std::optional<Scene> sceneOfGridGraph(const Json& json);

}  // namespace clew
