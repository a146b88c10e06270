#pragma once

#include "clew/formats/text_body.hpp"
#include "clew/formats/tracing.hpp"

namespace clew {

/// Reads text in which each character, or each pair of them, is a tile.
Tracing traceBlocks(const Body& body, const Corrections& corrections);

}  // namespace clew
