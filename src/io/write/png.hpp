#pragma once

#include <cstdint>
#include <ostream>
#include <span>

#include "space/shape.hpp"

namespace clew {

/// Three or four bytes a pixel.
void encodePng(std::ostream& out, Size size, std::span<const std::uint8_t> channels);

}  // namespace clew
