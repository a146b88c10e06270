#pragma once

#include "base/json.hpp"
#include "scene/scene.hpp"

namespace clew {

/// The fields that change when a scene goes to another grid. Algorithms and options that do not
/// work there give way to ones that do, and null stands for a field's default.
Json regridJson(const Scene& scene, Shape shape, bool asTiles);

}  // namespace clew
