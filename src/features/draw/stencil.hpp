#pragma once

#include <optional>

#include "features/draw/figure.hpp"
#include "maze/drawing.hpp"

namespace clew {

/// Makes a drawing's outline from a figure, as large as fits. Throws an InputError if it is empty,
/// or too thin to cover any cell.
void cutOutline(Drawing& drawing, const PictureFigure& picture);

/// The size of grid that an outline needs, if this one is too small for it. `rows` is its detail:
/// the square cells that it needs from top to bottom.
std::optional<Size> largerGridFor(const Space& space, double aspect, double rows);

}  // namespace clew
