// How a space's flat layout folds into three dimensions.
#pragma once

#include <vector>

#include "space/geometry.hpp"

namespace clew {

/// x and y are as in the plane, and z points up from it.
struct Point3 {
  double x;
  double y;
  double z;

  Point3 operator+(Point3 other) const { return {x + other.x, y + other.y, z + other.z}; }
  Point3 operator-(Point3 other) const { return {x - other.x, y - other.y, z - other.z}; }
  Point3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
};

inline double dotOf(Point3 a, Point3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Point3 crossOf(Point3 a, Point3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
/// Zero stays zero.
Point3 unitOf(Point3 vector);

/// Where a point of one of the space's layers is, from 0 when it lies flat to 1 when it is folded.
/// The whole may be shifted anywhere. Once it is folded, its axis is upright.
Point3 folded(const Space& space, std::uint32_t layer, Point point, double fold);

struct SurfaceKind {
  /// Whether its layers bend.
  bool isCurved;
  /// Whether there is a maze all round it, so that it is worth turning over.
  bool isRound;
  /// Whether both its sides can be seen.
  bool isOpen;
};
SurfaceKind surfaceKindOf(Shape shape);

/// Two edges of the layout that meet when it is folded, `from` with `from`.
struct Seam {
  Segment one;
  Segment other;
};
std::vector<Seam> seamsOf(const Space& space);

}  // namespace clew
