#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "maze/drawing.hpp"

namespace clew {

/// Makes a drawing's outline from a picture of a word or a figure, as large as fits. `rgba` has
/// four bytes a pixel. The figure is whatever differs from the picture's rim. Throws an InputError
/// if nothing does.
void cutOutline(Drawing& drawing, Size size, std::span<const std::uint8_t> rgba);

/// The size of grid that an outline needs, if this one is too small for it. `rows` is its detail:
/// the square cells that it needs from top to bottom.
std::optional<Size> largerGridFor(const Space& space, double aspect, double rows);

}  // namespace clew
