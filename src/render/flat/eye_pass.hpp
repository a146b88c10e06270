#pragma once

#include "render/pass.hpp"

namespace clew {

/// Draws Play's first-person view.
std::unique_ptr<Pass> makeEyePass();

}  // namespace clew
