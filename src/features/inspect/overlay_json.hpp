#pragma once

#include <cstddef>

#include "base/json.hpp"
#include "view/screen.hpp"

namespace clew {

/// What the page writes over a pane for the inspector, in device pixels: rings round the cell of
/// the present line and the chosen cell, and cells' numbers where there is room. Text needs the
/// page's font, and a screen holds only so many cells that are large enough for it.
Json overlayJson(const Screen& screen, const Timeline& timeline, std::size_t index, Cell ofLine,
                 Cell chosen);

}  // namespace clew
