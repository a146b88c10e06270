#pragma once

#include <cstdint>
#include <span>

#include "clew/grid/drawing.hpp"

namespace clew {

/// Makes a drawing's outline from a picture of a word or a figure, as large as fits. `rgba` has
/// four bytes a pixel. The figure is whatever differs from the picture's rim. Throws an InputError
/// if nothing does.
void cutOutline(Drawing& drawing, Size size, std::span<const std::uint8_t> rgba);

}  // namespace clew
