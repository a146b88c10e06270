// The fields of a scene that describe its appearance.
#pragma once

#include "base/json.hpp"
#include "scene/appearance.hpp"
#include "scene/scene.hpp"

namespace clew {

/// The style of a scene that names none.
Style usualStyleOf(const Blueprint& blueprint);
Appearance appearanceFromJson(const Json& scene, Style usual);
/// Leaves out the fields that follow the style or the theme.
Json appearanceToJson(const Appearance& appearance);

}  // namespace clew
