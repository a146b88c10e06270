#pragma once

#include <span>

#include "algorithms/api/algorithm.hpp"

namespace clew {

/// Every generator, in the order of the menus.
std::span<const Algorithm> generators();

/// What stands in for a generator when a scene's maze is its drawing.
const Algorithm& asDrawn();
/// The generators, and then that.
std::span<const Algorithm> generatorsWithDrawn();

}  // namespace clew
