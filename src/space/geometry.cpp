#include "space/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clew {
namespace {

using std::numbers::sqrt3;
constexpr double kFullTurn = 2 * std::numbers::pi;

/// A column and row that may lie outside the grid.
struct Spot {
  int x;
  int y;
};

int floorOf(double value) { return static_cast<int>(std::floor(std::clamp(value, -1e9, 1e9))); }

Point hexCentre(Spot spot) {
  return {spot.x + (spot.y % 2 == 0 ? 0.5 : 1.0), 1 / sqrt3 + spot.y * sqrt3 / 2};
}

Point flatCentre(Shape shape, Spot spot) {
  if (shape == Shape::Hex) return hexCentre(spot);
  if (shape != Shape::Triangle) return {spot.x + 0.5, spot.y + 0.5};
  return {(spot.x + 1) * sqrt3 / 2, spot.y * 1.5 + ((spot.x + spot.y) % 2 == 0 ? 1 : 0.5)};
}

/// The point so many cells round a ring of some length.
Point polarPoint(const Grid& grid, double radius, double place, std::uint32_t length) {
  const double angle = kFullTurn * place / length;
  return extentOf(grid) * 0.5 + Point{std::sin(angle), -std::cos(angle)} * radius;
}

Segment polarSegment(const Grid& grid, Place place, Dir dir) {
  const std::uint32_t length = Rings::lengthOf(std::max(place.y, 1U));
  const double x = place.y == 0 ? indexOf(dir) : place.x;
  const auto outer = [&](double part) { return polarPoint(grid, place.y + 0.5, x + part, length); };
  const auto inner = [&](double part) { return polarPoint(grid, place.y - 0.5, x + part, length); };
  switch (place.y == 0 ? Dir::N : dir) {
    case Dir::N: return {outer(0), outer(1), true};
    case Dir::NW: return {outer(0), outer(0.5), true};
    case Dir::NE: return {outer(0.5), outer(1), true};
    case Dir::E: return {outer(1), inner(1)};
    case Dir::W: return {inner(0), outer(0)};
    default: return {inner(1), inner(0), true};
  }
}

Spot hexUnder(Point point) {
  const auto inRow = [&](int y) { return Spot{floorOf(point.x - (y % 2 == 0 ? 0.0 : 0.5)), y}; };
  const int above = floorOf((point.y - 1 / sqrt3) / (sqrt3 / 2));
  const Point a = point - hexCentre(inRow(above));
  const Point b = point - hexCentre(inRow(above + 1));
  return inRow(a.x * a.x + a.y * a.y <= b.x * b.x + b.y * b.y ? above : above + 1);
}

Spot triangleUnder(Point point) {
  const Point units = point / pitchOf(Shape::Triangle);
  const int y = floorOf(units.y);
  const int right = floorOf(units.x);  // Each strip is shared by this triangle and the one before.
  const double across = units.x - right;
  const double down = units.y - y;
  const bool inRight = (right + y) % 2 == 0 ? across + down >= 1 : across >= down;
  return {inRight ? right : right - 1, y};
}

Spot spotUnder(const Grid& grid, Point point) {
  switch (grid.shape()) {
    case Shape::Hex: return hexUnder(point);
    case Shape::Triangle: return triangleUnder(point);
    case Shape::Polar: {
      const Point offset = point - extentOf(grid) * 0.5;
      const int ring = floorOf(lengthOf(offset) + 0.5);
      const auto length = static_cast<int>(
          grid.rowLength(std::min(static_cast<std::uint32_t>(ring), grid.rowCount() - 1)));
      return {std::min(floorOf(turnOf(offset) * length), length - 1), ring};
    }
    default: return {floorOf(point.x), floorOf(point.y)};
  }
}

}  // namespace

double lengthOf(Point vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }

double turnOf(Point direction) {
  const double turn = std::atan2(direction.x, -direction.y) / kFullTurn;
  return turn < 0 ? turn + 1 : turn;
}

Point pitchOf(Shape shape) {
  switch (shape) {
    case Shape::Hex: return {1, sqrt3 / 2};
    case Shape::Triangle: return {sqrt3 / 2, 1.5};
    default: return {1, 1};
  }
}

Point extentOf(const Grid& grid) {
  const Point cells{static_cast<double>(grid.size().width),
                    static_cast<double>(grid.size().height)};
  switch (grid.shape()) {
    case Shape::Hex: return cells * pitchOf(Shape::Hex) + Point{cells.y > 1 ? 0.5 : 0, 0.5 / sqrt3};
    case Shape::Triangle: return (cells + Point{1, 0}) * pitchOf(Shape::Triangle);
    case Shape::Polar: return Point{1, 1} * (2 * cells.y - 1);
    default: return cells;
  }
}

Point centreOf(const Grid& grid, Cell cell) {
  const auto [x, y] = grid.placeOf(cell);
  if (grid.shape() == Shape::Polar) return polarPoint(grid, y, x + 0.5, grid.rowLength(y));
  return flatCentre(grid.shape(), {static_cast<int>(x), static_cast<int>(y)});
}

Segment segmentOf(const Grid& grid, Cell cell, Dir dir) {
  const Place place = grid.placeOf(cell);
  const Shape shape = grid.shape();
  if (shape == Shape::Polar) return polarSegment(grid, place, dir);
  const Spot spot{static_cast<int>(place.x), static_cast<int>(place.y)};
  const Point centre = flatCentre(shape, spot);
  const Point normal =
      flatCentre(shape, {spot.x + columnStep(dir), spot.y + rowStep(dir)}) - centre;
  double length = 1;
  if (shape == Shape::Hex) length = 1 / sqrt3;
  if (shape == Shape::Triangle) length = sqrt3;
  const Point along = Point{-normal.y, normal.x} * (length / 2);
  return {centre + normal * 0.5 - along, centre + normal * 0.5 + along};
}

Cell cellUnder(const Grid& grid, Point point) {
  const Spot spot = spotUnder(grid, point);
  const Place place{static_cast<std::uint32_t>(spot.x), static_cast<std::uint32_t>(spot.y)};
  return grid.holds(place) ? grid.cellAt(place) : kNoCell;
}

Cell cellNear(const Grid& grid, Point point) {
  const auto within = [](int value, std::uint32_t count) {
    return std::min(static_cast<std::uint32_t>(std::max(value, 0)), count - 1);
  };
  const Spot spot = spotUnder(grid, point);
  const std::uint32_t y = within(spot.y, grid.rowCount());
  return grid.cellAt({within(spot.x, grid.rowLength(y)), y});
}

}  // namespace clew
