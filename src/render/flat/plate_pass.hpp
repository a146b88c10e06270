#pragma once

#include "render/pass.hpp"

namespace clew {

/// Draws rounded boxes, such as a crossword's squares.
std::unique_ptr<Pass> makePlatePass();

}  // namespace clew
