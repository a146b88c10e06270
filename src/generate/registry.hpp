#pragma once

#include <span>

#include "clew/algorithm/algorithm.hpp"

namespace clew {

/// Every generator, in the order of the menus.
std::span<const Algorithm> generators();

}  // namespace clew
