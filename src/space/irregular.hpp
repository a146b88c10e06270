// The code for all shapes but the regular ones. The page's first load goes without it, so the rest
// reaches it only through here.
#pragma once

#include <memory>
#include <string>

#include "space/tiling.hpp"

namespace clew {

struct IrregularShapes {
  std::shared_ptr<Tiling> (*tilingOf)(const Grid& grid);
  SharedGraph (*graphFromText)(const std::string& text);
};

/// A part of the page calls this if it may meet such a shape. No other program has to.
void linkIrregularShapes();
/// Until then it throws an InputError that blames "unloaded", on which the page loads them and
/// tries again.
const IrregularShapes& irregularShapes();

}  // namespace clew
