#pragma once

#include "render/pass.hpp"

namespace clew {

/// Draws the lines of the panes' layers.
std::unique_ptr<Pass> makeStrokePass();

}  // namespace clew
