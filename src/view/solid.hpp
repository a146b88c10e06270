#pragma once

#include <optional>

#include "runtime/timeline.hpp"
#include "view/camera.hpp"

namespace clew {

/// The 3D view: how far the mazes have folded, and the way that they are turned. Its code loads on
/// first use, and is in view/mesh.
class Solid {
 public:
  /// One pane, with the magnification of the screen's camera.
  struct Window {
    Framing framing;
    double zoom;
    /// Where the flat maze lies, which is where folding begins.
    Projection flat;
  };

  Solid() = default;
  Solid(const Solid&) = delete;
  Solid& operator=(const Solid&) = delete;
  virtual ~Solid() = default;

  /// Folds or unfolds as the scene asks, and turns to follow the action. True if anything moved.
  virtual bool advance(const Timeline& timeline, double seconds, bool atOnce) = 0;
  /// False once it lies flat.
  virtual bool isShown() const = 0;
  virtual bool isFolding(const Scene& scene) const = 0;
  virtual bool isFollowing() const = 0;

  /// By a drag, in shares of the pane's height. It follows the action no more, until it is let go.
  virtual void turn(Point drag) = 0;
  virtual bool isHeld() const = 0;
  virtual void letGo() = 0;
  /// Its yaw and pitch, in radians.
  virtual Point angles() const = 0;
  virtual void holdAt(Point angles) = 0;

  // A point of the flat layout, and where it is on the canvas. Nothing if it is hidden or missed.
  virtual std::optional<Point> toCanvas(const Window& window, Point plane) const = 0;
  virtual std::optional<Point> toPlane(const Window& window, Point canvas) const = 0;
  /// In pixels, at the middle of the solid.
  virtual double cellSize(const Window& window) const = 0;
};

}  // namespace clew
