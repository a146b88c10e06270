#pragma once

#include <cstdint>
#include <vector>

#include "view/annotations.hpp"
#include "view/close_up.hpp"

namespace clew {

/// A first-person view of a maze, ready for shaders/raycast.frag.
struct Eye {
  /// In cells. Past this all is fog.
  static constexpr double kSight = 15;
  static constexpr std::size_t kMostSprites = 20;
  /// The tangent of half the angle that the view spans along its shorter side.
  static constexpr double kHalfView = 0.72;

  Box viewport;
  Point at;
  Point facing;
  Point goal;
  Shape shape;
  /// In cells: half a wall's thickness, and the radius of the posts at its ends.
  double halfWall = 0;
  double postRadius = 0;
  CloseUp cells = {};
  std::uint64_t revision = 0;
  /// Farthest first.
  std::vector<Annotations::Token> sprites = {};
};

}  // namespace clew
