// Points in the plane, where y grows downwards.
#pragma once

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
  /// Its nearest point to that one. An arc is taken as straight.
  Point nearestTo(Point point) const;
};

double lengthOf(Point vector);
inline double dotOf(Point a, Point b) { return a.x * b.x + a.y * b.y; }
/// A quarter of a turn clockwise.
inline Point rightOf(Point direction) { return {-direction.y, direction.x}; }
/// Positive if `b` lies clockwise of `a`.
inline double crossOf(Point a, Point b) { return a.x * b.y - a.y * b.x; }

/// How far round a direction is, clockwise from the top, from 0 to 1.
double turnOf(Point direction);

}  // namespace clew
