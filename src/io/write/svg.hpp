#pragma once

#include <ostream>

#include "io/write/artwork.hpp"

namespace clew {

/// `width` is in pixels, and only suggests a size.
void writeSvg(std::ostream& out, const Artwork& artwork, std::uint32_t width);

}  // namespace clew
