// A scene spells some shapes as another shape and a field: shape=square&wrap=torus.
#pragma once

#include "base/json.hpp"
#include "scene/scene.hpp"

namespace clew {

/// Reads `shape`, `wrap`, `floors` and `weave`. Any shape's own id will do too.
void readShape(const Json& json, Blueprint& blueprint);
/// Those of `wrap`, `floors` and `weave` that it uses.
Json variationToJson(const Blueprint& blueprint);
/// Throws an InputError for a shape that no drawing can hold.
void requireDrawable(Shape shape, std::string_view blamed);

}  // namespace clew
