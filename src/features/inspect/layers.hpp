#pragma once

#include "view/linework.hpp"

namespace clew {

/// Arrows, contours, numbers and costs, for the cells in view.
Linework drawLayers(const Linework::Request& request);

}  // namespace clew
