// Where cells lie in the plane, for drawing and pointing. Neighbouring centres are about one unit
// apart, and y grows downwards. This is floating point, so no algorithm may decide anything by it.
#pragma once

#include "space/grid.hpp"

namespace clew {

struct Point {
  double x;
  double y;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(Point other) const { return {x * other.x, y * other.y}; }
  Point operator/(Point other) const { return {x / other.x, y / other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  bool operator==(const Point&) const = default;
};

struct Box {
  Point origin;
  Point size;

  Point end() const { return origin + size; }
  Point centre() const { return origin + size * 0.5; }
  bool contains(Point point) const {
    return point.x >= origin.x && point.y >= origin.y && point.x < end().x && point.y < end().y;
  }
  bool operator==(const Box&) const = default;
};

/// A side of a cell, going clockwise round it.
struct Segment {
  Point from;
  Point to;
  /// Whether it curves round the middle of the grid.
  bool isArc = false;

  /// Of an arc, this is a little inside it.
  Point middle() const { return (from + to) * 0.5; }
};

double lengthOf(Point vector);
inline double dotOf(Point a, Point b) { return a.x * b.x + a.y * b.y; }
/// A quarter of a turn clockwise.
inline Point rightOf(Point direction) { return {-direction.y, direction.x}; }
/// Positive if `b` lies clockwise of `a`.
inline double crossOf(Point a, Point b) { return a.x * b.y - a.y * b.x; }

/// The size of the box around the whole grid, whose top left corner is the origin.
Point extentOf(const Grid& grid);
Point centreOf(const Grid& grid, Cell cell);
/// One of Grid::outlineOf().
Segment segmentOf(const Grid& grid, Cell cell, Dir dir);
/// The cell under a point, or kNoCell.
Cell cellUnder(const Grid& grid, Point point);
/// The cell under a point, or one on the border near it.
Cell cellNear(const Grid& grid, Point point);

/// The step from one column to the next and from one row to the next.
Point pitchOf(Shape shape);
/// How far round a direction is, clockwise from the top, from 0 to 1.
double turnOf(Point direction);

}  // namespace clew
