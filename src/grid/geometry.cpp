#include "clew/grid/geometry.hpp"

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
  switch (grid.shape()) {
    case Shape::Hex: return hexCentre({static_cast<int>(x), static_cast<int>(y)});
    case Shape::Triangle: return {(x + 1) * sqrt3 / 2, y * 1.5 + ((x + y) % 2 == 0 ? 1 : 0.5)};
    case Shape::Polar: {
      const double angle = kFullTurn * (x + 0.5) / grid.rowLength(y);
      return extentOf(grid) * 0.5 + Point{std::sin(angle), -std::cos(angle)} * y;
    }
    default: return {x + 0.5, y + 0.5};
  }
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
