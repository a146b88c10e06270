#pragma once

#include "render/pass.hpp"

namespace clew {

/// Draws any space from its cells' polygons, flat or in 3D.
std::unique_ptr<Pass> makeMeshPass();

}  // namespace clew
