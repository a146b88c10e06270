// The fields of a scene that describe its appearance.
#pragma once

#include "base/json.hpp"
#include "scene/appearance.hpp"

namespace clew {

Appearance appearanceFromJson(const Json& scene, Style usual);
/// Leaves out the fields that follow the style or the theme.
Json appearanceToJson(const Appearance& appearance);

}  // namespace clew
