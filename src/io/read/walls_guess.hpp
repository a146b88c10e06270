#pragma once

#include <optional>
#include <string>

#include "io/read/grid_shape.hpp"

namespace clew {

struct WallsGuess {
  SymbolSet walls;
  /// Whether its digits are what it costs to enter each cell.
  bool hasCosts = false;
  /// Names the other reading, if there is one.
  std::optional<std::string> doubt = {};
};

/// From the border, the counts and what is usual.
WallsGuess guessWalls(const Symbols& symbols);

}  // namespace clew
