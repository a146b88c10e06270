#pragma once

#include <span>

#include "algorithms/api/algorithm.hpp"

namespace clew {

/// Every solver, in the order of the menus.
std::span<const Algorithm> solvers();
/// What a pane has in place of a solver if it only carves.
const Algorithm& noSolver();
std::span<const Algorithm> solversWithNone();

}  // namespace clew
