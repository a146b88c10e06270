#pragma once

#include "clew/algorithm/run.hpp"

namespace clew {

/// A different random weight for every edge: its rank in a shuffle. So the edges can be listed by
/// weight without sorting, and a weight is enough to name its edge. Generators that call this first
/// get the same weights from the same seed.
inline Shuffle drawEdgeWeights(Run& run) { return {run.grid().edgeLimit(), run.random()}; }

}  // namespace clew
