#pragma once

#include <optional>

#include "space/geometry.hpp"

namespace clew {

/// Where a maze's plane lands on the canvas, in device pixels from the top left.
struct Projection {
  Point origin;
  /// Pixels to a unit.
  Point scale;

  Point toCanvas(Point world) const { return origin + world * scale; }
  Point toWorld(Point canvas) const { return (canvas - origin) / scale; }
  Box toCanvas(Box world) const { return {toCanvas(world.origin), world.size * scale}; }
  Box toWorld(Box canvas) const { return {toWorld(canvas.origin), canvas.size / scale}; }
  double smallerScale() const { return scale.x < scale.y ? scale.x : scale.y; }
};

/// What a camera looks through, and at.
struct Framing {
  Box viewport;
  double pixelRatio;
  /// The size of the maze, in its own units.
  Point extent;
  /// CSS pixels to a unit before any zoom, if the maze is not to be fitted.
  std::optional<Point> fixedScale = std::nullopt;
  bool roomForArrows = false;
};

/// A view relative to the one that fits, so that one camera serves every pane at any size.
class Camera {
 public:
  Camera() = default;
  Camera(double zoom, Point centre) : zoom_(zoom), centre_(centre) {}

  Projection project(const Framing& framing) const;

  void pan(const Framing& framing, Point pixels);
  /// Keeps what is under `anchor` there.
  void zoom(const Framing& framing, double factor, Point anchor);

  /// Zooms in until a cell is so many CSS pixels, if it is less, and keeps a point as near the
  /// middle as it can without looking far past the edge of the maze.
  void follow(const Framing& framing, Point world, double leastCell);

  double magnification() const { return zoom_; }
  Point centre() const { return centre_; }
  bool operator==(const Camera&) const = default;

 private:
  Point scale(const Framing& framing) const;

  double zoom_ = 1;
  /// The point in the middle of the viewport, as a share of the maze's extent.
  Point centre_{0.5, 0.5};
};

}  // namespace clew
