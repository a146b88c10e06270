#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "space/surface.hpp"
#include "view/solid.hpp"

namespace clew {

/// Samples the folded surface on a net of points for each layer. The shaders bend the mesh by the
/// same net, so folding costs no more on a large maze than on a small one.
class SolidView final : public Solid {
 public:
  /// How a point in space comes to the canvas.
  struct Eye {
    /// Towards the right, the bottom and the viewer.
    std::array<Point3, 3> axes;
    Point3 target;
    Point middle;
    double scale;
    /// One over the distance to the target.
    double nearness;

    /// x and y on the canvas, and z towards the viewer.
    Point3 see(Point3 point) const;
  };

  bool advance(const Timeline& timeline, double seconds, bool atOnce) override;
  bool isShown() const override { return fold_ > 0; }
  bool isFolding(const Scene& scene) const override;
  bool isFollowing() const override { return isFollowing_; }
  void turn(Point drag) override;
  bool isHeld() const override { return isHeld_; }
  void letGo() override;
  Point angles() const override { return {yaw_, pitch_}; }
  void holdAt(Point angles) override;
  std::optional<Point> toCanvas(const Window& window, Point plane) const override;
  std::optional<Point> toPlane(const Window& window, Point canvas) const override;
  double cellSize(const Window& window) const override;

  // For drawing, while it is shown.

  Eye eyeFor(const Window& window) const;
  const Space& space() const { return space_; }
  SurfaceKind kind() const { return surfaceKindOf(space_.shape()); }
  /// From 0 to 1, eased at both ends.
  double fold() const { return fold_ * fold_ * (3 - 2 * fold_); }
  double radius() const { return radius_; }
  /// The squares along each side of a layer's net.
  std::uint32_t detail() const { return kind().isCurved ? 72 : 1; }
  /// A position and a normal for each point of each net, as four numbers each.
  const std::vector<float>& texels() const { return texels_; }
  std::uint64_t revision() const { return revision_; }

 private:
  void sample();
  std::optional<Point3> actionIn(const Pane& pane) const;
  bool follow(const Pane& pane, double seconds);
  Point3 positionOf(Point plane) const;

  Space space_{Shape::Square, {1, 1}};
  double fold_ = 0;
  std::vector<Point3> points_;
  std::vector<float> texels_;
  std::uint64_t revision_ = 0;
  Point3 centre_{};
  double radius_ = 1;
  /// Of the points that have cells: how far each is from the axis, and from the centre along it.
  std::vector<Point> profile_;

  double yaw_ = 0;
  double pitch_ = 0;
  /// Where the action has lately been, from the centre.
  Point3 focus_{};
  bool isHeld_ = false;
  bool isFollowing_ = false;
  /// A view that opens folded opens facing the action.
  bool isYetToAim_ = false;
};

}  // namespace clew
