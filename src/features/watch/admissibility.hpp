#pragma once

#include <string>

#include "runtime/pane.hpp"

namespace clew {

/// Says whether a pane's estimate, with its weight, ever exceeds the true cost in this maze, and
/// what follows for its path. Empty if its solver has no choice of heuristic.
std::string admissibilityOf(const Pane& pane);

}  // namespace clew
