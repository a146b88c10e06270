#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "algorithms/api/algorithm.hpp"

namespace clew {

/// What a game adds to its maze.
struct Rules {
  enum Manner : std::uint8_t { Patrol, Chase };
  static constexpr std::array<std::string_view, 2> kManners{"patrol", "chase"};
  static constexpr int kMostEnemies = 12;
  static constexpr int kFastestPace = 5;

  bool fog = false;
  /// How many to scatter and to place, unless the maze is a drawing that has its own.
  int coins = 0;
  int enemies = 0;
  /// The coins that the solver costs.
  int price = 0;
  Manner manner = Patrol;
  /// The solver by which enemies find their way.
  Pick hunter{};
  /// The enemies' speed, from 1.
  int pace = 2;

  bool operator==(const Rules&) const = default;
};

}  // namespace clew
