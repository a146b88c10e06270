#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "space/geometry.hpp"

namespace clew {

/// What a view adds to the picture of its maze.
struct Annotations {
  enum class Tint : std::uint8_t {
    None,
    Wet,
    Sealed,
    Loop,
    Trodden,
    Strayed,
    Solution,
    Hint,
    Remembered,
    Hidden
  };

  struct Token {
    enum Kind : std::uint8_t { Coin, Enemy, Cursor, SideCursor, Player, Ghost, Goal };

    Kind kind;
    Point at;
    Point facing{};
  };

  /// If there is one, it takes the place of the solver's marks, and `trail` of its path line.
  std::function<Tint(Cell)> tintOf;
  std::vector<Cell> trail;
  std::vector<Token> tokens;
  /// Whether the cells outside the outline are drawn, so that they can be painted back in.
  bool showsOutside = false;
  /// Without it, a solver shows only its path.
  bool showsWorking = true;
};

}  // namespace clew
