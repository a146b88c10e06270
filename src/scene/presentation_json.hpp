#pragma once

#include "base/json.hpp"
#include "scene/scene.hpp"

namespace clew {

/// From a scene's fields, given the rest of that scene.
Presentation presentationFromJson(const Json& json, const Scene& scene);
/// Only the fields that are in use.
Json presentationToJson(const Scene& scene);

/// Why a lens cannot be used on a scene. Empty if it can.
std::string obstacleToLens(LensKind lens, const Scene& scene);
/// Likewise, why it cannot be seen in 3D.
std::string obstacleToSolid(const Scene& scene);

}  // namespace clew
