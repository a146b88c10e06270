#pragma once

#include "io/read/symbols.hpp"
#include "io/read/text_body.hpp"

namespace clew {

/// Text in which each character, or each pair of them, is a tile.
Symbols symbolsOfBlocks(const Body& body);

}  // namespace clew
