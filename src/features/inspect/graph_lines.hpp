#pragma once

#include "view/linework.hpp"

namespace clew {

/// A graph's edges and nodes as they are at this step, with what there is room to write on them.
Linework drawGraph(const Linework::Request& request);

}  // namespace clew
