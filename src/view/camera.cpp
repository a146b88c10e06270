#include "view/camera.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

// In CSS pixels.
constexpr double kMargin = 3;
constexpr double kArrowMargin = 34;
constexpr double kLargestFittedCell = 96;
constexpr double kLargestCell = 240;

constexpr double kLeastZoom = 0.5;
/// Room for the outer half of the border walls, in cells.
constexpr double kBorder = 0.5;

double fittedScale(const Framing& framing) {
  const double margins = 2 * (framing.roomForArrows ? kArrowMargin : kMargin) * framing.pixelRatio;
  const Point room = framing.viewport.size - Point{margins, margins};
  const Point scales = room / (framing.extent + Point{kBorder, kBorder});
  const double scale =
      std::clamp(std::min(scales.x, scales.y), 1e-6, kLargestFittedCell * framing.pixelRatio);
  // Whole pixels make every wall alike, which is worth a slightly smaller maze.
  return std::floor(scale) > 0.86 * scale ? std::floor(scale) : scale;
}

}  // namespace

Point Camera::scale(const Framing& framing) const {
  if (framing.fixedScale) return *framing.fixedScale * (framing.pixelRatio * zoom_);
  return Point{1, 1} * (fittedScale(framing) * zoom_);
}

Projection Camera::project(const Framing& framing) const {
  const Point origin = framing.viewport.centre() - centre_ * framing.extent * scale(framing);
  return {{std::round(origin.x), std::round(origin.y)}, scale(framing)};
}

void Camera::pan(const Framing& framing, Point pixels) {
  const Point centre = centre_ - pixels / (framing.extent * scale(framing));
  centre_ = {std::clamp(centre.x, 0.0, 1.0), std::clamp(centre.y, 0.0, 1.0)};
}

void Camera::zoom(const Framing& framing, double factor, Point anchor) {
  const double most = std::max(1.0, kLargestCell * framing.pixelRatio * zoom_ / scale(framing).x);
  const double least = kLeastZoom * std::min(1.0, fittedScale(framing) * zoom_ / scale(framing).x);
  const double zoom = std::clamp(zoom_ * factor, least, most);
  const double growth = zoom / zoom_;
  zoom_ = zoom;
  pan(framing, (anchor - framing.viewport.centre()) * (1 - growth));
}

void Camera::follow(const Framing& framing, Point world, double leastCell) {
  const double fitted = fittedScale(framing);
  zoom_ = std::max(std::round(leastCell * framing.pixelRatio) / fitted, 1.0);
  const Point half = framing.viewport.size * (0.5 / (fitted * zoom_)) - Point{1, 1};
  const auto within = [](double at, double room, double extent) {
    return 2 * room + 1.5 >= extent ? 0.5 : std::clamp(at, room, extent - room) / extent;
  };
  centre_ = {within(world.x, half.x, framing.extent.x), within(world.y, half.y, framing.extent.y)};
}

}  // namespace clew
