#pragma once

#include "render/pass.hpp"

namespace clew {

/// Draws the panes that the inspector has unfolded into trees.
std::unique_ptr<Pass> makeTreePass();

}  // namespace clew
