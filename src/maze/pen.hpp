// What the drawing tools do to a sketch. Points are in the maze's plane.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "maze/drawing.hpp"
#include "space/geometry.hpp"

namespace clew {

struct Pen {
  /// Inside and Outside paint the outline.
  enum Tool : std::uint8_t { Wall, Erase, Terrain, Start, Goal, Coin, Enemy, Inside, Outside };
  enum Mode : std::uint8_t { Free, Line, Fill };
  static constexpr auto kTools = std::to_array<std::string_view>(
      {"wall", "erase", "terrain", "start", "goal", "coin", "enemy", "inside", "outside"});
  static constexpr auto kModes = std::to_array<std::string_view>({"free", "line", "fill"});

  Tool tool = Wall;
  Mode mode = Free;
  /// The terrain's.
  U32 cost = 5;
  /// In cells, for what is painted on cells.
  int width = 1;
  /// Whether the eraser digs from cell to cell, as it does from the middle of one. From a wall it
  /// runs along walls instead, and spares those that it meets at corners.
  bool digs = false;

  /// True if it works on the walls between cells, and not on cells.
  bool worksOnSides(const Drawing& drawing) const { return tool <= Erase && !drawing.isTiled(); }
  bool paintsAreas() const { return tool <= Terrain || tool >= Inside; }
};

/// A click puts a wall, coin or enemy where there is none, and takes away one that is there.
void click(Sketch& sketch, const Pen& pen, Point at);
/// However far apart the points are, it leaves no gap.
void drag(Sketch& sketch, const Pen& pen, Point from, Point to);
/// Paints the area round a point.
void fill(Sketch& sketch, const Pen& pen, Point at);

bool isNearMiddle(const Space& space, Point at);
/// The corner of a cell that is nearest a point.
Point cornerNear(const Space& space, Point at);

}  // namespace clew
