// A drawing's outline, as a mask for generators to carve in.
#pragma once

#include <cstddef>

#include "maze/drawing.hpp"

namespace clew {

/// How many separate pieces there are to carve. Tiles on the rim are never dug, and do not count.
std::size_t countPieces(const Drawing& drawing);

/// Widens the outline by short bridges, until it is in one piece.
void bridgePieces(Drawing& drawing);

/// As Drawing::isOutside(), for a tile of the copy in tiles of a square drawing.
bool isOutsideAsTiles(const Drawing& square, Place tile);

}  // namespace clew
