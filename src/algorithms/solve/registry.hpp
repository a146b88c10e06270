#pragma once

#include <span>

#include "algorithms/api/algorithm.hpp"

namespace clew {

/// Every solver, in the order of the menus.
std::span<const Algorithm> solvers();

}  // namespace clew
