#pragma once

#include "io/read/text_body.hpp"
#include "io/read/tracing.hpp"

namespace clew {

/// Reads text in which each character, or each pair of them, is a tile.
Tracing traceBlocks(const Body& body, const Corrections& corrections);

}  // namespace clew
