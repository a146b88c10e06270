#include "view/mesh/solid_view.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "view/picture.hpp"

namespace clew {
namespace {

constexpr double kSecondsToFold = 1.8;
/// How long the view takes to catch up with the action.
constexpr double kSecondsToFollow = 0.9;
constexpr double kUsualYaw = -0.42;
constexpr double kUsualPitch = 0.95;
/// From the eye, in the solid's radii.
constexpr double kEyeDistance = 4.5;
/// Markers float this far above the floor, and nothing nearer than this to them hides them.
constexpr double kMarkerHeight = 0.3;

bool wantsSolid(const Scene& scene) {
  return scene.presentation.isSolid && scene.presentation.lens != LensKind::Tree;
}

}  // namespace

Point3 SolidView::Eye::see(Point3 point) const {
  const Point3 from = point - target;
  const double depth = dotOf(axes[2], from);
  const Point at =
      middle + Point{dotOf(axes[0], from), dotOf(axes[1], from)} * (scale / (1 - depth * nearness));
  return {at.x, at.y, depth};
}

bool SolidView::isFolding(const Scene& scene) const {
  return fold_ != (wantsSolid(scene) ? 1 : 0) ||
         (fold_ > 0 && space_.grid() != scene.blueprint.solvedGrid());
}

bool SolidView::advance(const Timeline& timeline, double seconds, bool atOnce) {
  const Scene& scene = timeline.scene();
  const Pane& pane = timeline.pane(0);
  if (!isFolding(scene)) return fold_ > 0 && follow(pane, atOnce ? 0 : seconds);
  if (space_.shape() != pane.solvedSpace().shape()) fold_ = 0;
  space_ = pane.solvedSpace();
  if (fold_ == 0) letGo();
  isYetToAim_ = atOnce;
  isFollowing_ = true;
  const double change = atOnce ? 1 : seconds / kSecondsToFold;
  fold_ = std::clamp(fold_ + (wantsSolid(scene) ? change : -change), 0.0, 1.0);
  sample();
  return true;
}

void SolidView::sample() {
  const std::uint32_t side = detail() + 1;
  constexpr double kFar = std::numeric_limits<double>::infinity();
  Point3 least{kFar, kFar, kFar};
  Point3 most = least * -1;
  std::vector<Point3> inUse;
  points_.clear();
  texels_.clear();
  for (std::uint32_t layer = 0; layer < space_.grid().layerCount(); ++layer) {
    const Box box = space_.embedding().boxOf(layer);
    for (std::uint32_t i = 0; i < side * side; ++i) {
      const std::uint32_t row = i / side;
      const Point share = Point{1.0 * (i % side), 1.0 * row} * (1.0 / detail());
      const Point at = box.origin + share * box.size;
      const auto near = [&](double x, double y) {
        return folded(space_, layer, at + Point{x, y}, fold());
      };
      // Slopes are taken towards the middle, since the surface may have a crease at its edge.
      const Point step{share.x > 0.5 ? -0.02 : 0.02, share.y > 0.5 ? -0.02 : 0.02};
      const Point3 point = points_.emplace_back(near(0, 0));
      const Point3 normal =
          unitOf(crossOf(near(step.x, 0) - point, near(0, step.y) - point) * (step.x * step.y));
      for (const double number :
           {point.x, point.y, point.z, 0.0, normal.x, normal.y, normal.z, 0.0})
        texels_.push_back(static_cast<float>(number));
      if (space_.shape() == Shape::Sphere && lengthOf(share - Point{0.5, 0.5}) > 0.5) continue;
      inUse.push_back(point);
      least = {std::min(least.x, point.x), std::min(least.y, point.y), std::min(least.z, point.z)};
      most = {std::max(most.x, point.x), std::max(most.y, point.y), std::max(most.z, point.z)};
    }
  }
  centre_ = (least + most) * 0.5;
  radius_ = 1;
  profile_.clear();
  for (const Point3 point : inUse) {
    const Point3 from = point - centre_;
    radius_ = std::max(
        radius_,
        lengthOf(profile_.emplace_back(Point{lengthOf({from.x, from.y}), std::abs(from.z)})));
  }
  revision_ = Picture::nextRevision();
}

/// The cell that is being worked on, or else the middle of the path that has been found.
std::optional<Point3> SolidView::actionIn(const Pane& pane) const {
  if (!pane.hasMaze() || pane.maze().space().grid() != space_.grid()) return std::nullopt;
  if (const Cell head = pane.tally()[Tally::Head]; head != kNoCell)
    return positionOf(centreOf(space_, head));
  const std::span<const Cell> path = pane.path();
  if (path.empty()) return std::nullopt;
  constexpr std::size_t kSamples = 32;
  Point3 sum{};
  for (std::size_t i = 0; i < kSamples; ++i)
    sum = sum + positionOf(centreOf(space_, path[i * path.size() / kSamples]));
  return sum * (1.0 / kSamples);
}

bool SolidView::follow(const Pane& pane, double seconds) {
  isFollowing_ = false;
  const std::optional<Point3> found = isHeld_ ? std::nullopt : actionIn(pane);
  if (!found) return false;
  const Point3 action = *found - centre_;
  const double share =
      std::exchange(isYetToAim_, false) ? 1 : std::min(seconds / kSecondsToFollow, 1.0);
  const Point3 gap = action - focus_;
  focus_ = focus_ + gap * share;
  Point turn{};
  if (kind().isRound) {
    using std::numbers::pi;
    const Point3 way = unitOf(focus_);
    // A search that spreads all round has no one side, and leaves the focus near the centre.
    const double pull = std::min(2 * std::sqrt(dotOf(focus_, focus_)) / radius_, 1.0);
    const double aside = lengthOf({way.x, way.y});
    const double pitch = space_.info().hasOneSize
                             ? std::clamp(std::atan2(aside, way.z), 0.7, pi - 0.7)
                             : kUsualPitch;
    turn = Point{std::remainder(std::atan2(way.x, way.y) + kUsualYaw - yaw_, 2 * pi) * aside,
                 pitch - pitch_} *
           pull;
    yaw_ += turn.x * share;
    pitch_ += turn.y * share;
  }
  isFollowing_ = share > 0 && std::sqrt(dotOf(gap, gap)) / radius_ + lengthOf(turn) > 0.03;
  return share > 0;
}

void SolidView::turn(Point drag) {
  constexpr double kRadiansInHeight = 3.4;
  isHeld_ = true;
  isFollowing_ = false;
  yaw_ -= drag.x * kRadiansInHeight;
  pitch_ =
      std::clamp(pitch_ - drag.y * kRadiansInHeight, 0.0, kind().isRound ? std::numbers::pi : 1.4);
}

void SolidView::holdAt(Point angles) {
  yaw_ = angles.x;
  pitch_ = angles.y;
  turn({});
}

void SolidView::letGo() {
  isHeld_ = false;
  yaw_ = kUsualYaw;
  pitch_ = kUsualPitch;
  focus_ = {};
}

SolidView::Eye SolidView::eyeFor(const Window& window) const {
  const double yaw = std::remainder(yaw_, 2 * std::numbers::pi) * fold();
  const double pitch = pitch_ * fold();
  const Point3 right{std::cos(yaw), -std::sin(yaw), 0};
  const Point3 front{std::sin(yaw), std::cos(yaw), 0};
  const Point3 up{0, 0, 1};
  const double nearness = fold() / (kEyeDistance * radius_);

  // It must fit whichever way it is turned about its axis, or it would swell and shrink.
  Point reach{};
  for (const auto [out, high] : profile_) {
    const double tall = out * std::abs(std::cos(pitch)) + high * std::sin(pitch);
    const double deep = std::max(out * std::sin(pitch) - high * std::abs(std::cos(pitch)),
                                 high * std::abs(std::cos(pitch)) - out * std::sin(pitch));
    reach = {std::max(reach.x, out / (1 - high * nearness)),
             std::max(reach.y, tall / (1 - deep * nearness))};
  }
  const Box viewport = window.framing.viewport;
  const Point fitted = viewport.size * 0.48 / (reach + Point{0.7, 0.7});
  const double flatScale =
      window.flat.smallerScale() * window.framing.extent.x / extentOf(space_).x;
  const Point flatMiddle = window.flat.toCanvas(window.framing.extent * 0.5);
  return {{right, front * std::cos(pitch) - up * std::sin(pitch),
           front * std::sin(pitch) + up * std::cos(pitch)},
          centre_ + focus_ * (fold() * std::max(1 - 1 / window.zoom, 0.0)),
          flatMiddle + (viewport.centre() - flatMiddle) * fold(),
          std::lerp(flatScale, std::min(fitted.x, fitted.y) * window.zoom, std::sqrt(fold())),
          nearness};
}

double SolidView::cellSize(const Window& window) const {
  return eyeFor(window).scale * extentOf(space_).x / window.framing.extent.x;
}

Point3 SolidView::positionOf(Point plane) const {
  return folded(space_, space_.placeOf(cellNear(space_, plane)).y / space_.size().height, plane,
                fold());
}

std::optional<Point> SolidView::toCanvas(const Window& window, Point plane) const {
  const Point at = plane * extentOf(space_) / window.framing.extent;
  const Eye eye = eyeFor(window);
  const Point3 position = positionOf(at);
  const Point3 floor = eye.see(position);
  const std::optional<Point> seen = toPlane(window, {floor.x, floor.y});
  if (seen &&
      eye.see(positionOf(*seen * extentOf(space_) / window.framing.extent)).z > floor.z + 1.5)
    return std::nullopt;
  Point3 normal = unitOf(crossOf(positionOf(at + Point{0.05, 0}) - position,
                                 positionOf(at + Point{0, 0.05}) - position));
  if (dotOf(normal, eye.axes[2]) < 0 && !kind().isOpen) return std::nullopt;
  if (dotOf(normal, eye.axes[2]) < 0) normal = normal * -1;
  const Point3 lifted = eye.see(position + normal * (kMarkerHeight * fold()));
  return Point{lifted.x, lifted.y};
}

std::optional<Point> SolidView::toPlane(const Window& window, Point canvas) const {
  const Eye eye = eyeFor(window);
  std::vector<Point3> seen;
  seen.reserve(points_.size());
  for (const Point3 point : points_) seen.push_back(eye.see(point));

  const std::uint32_t side = detail() + 1;
  std::optional<Point> found;
  double nearest = -std::numeric_limits<double>::infinity();
  // Each square of a net is two triangles, with their right angles at opposite corners.
  const auto tryTriangle = [&](std::uint32_t corner, int way) {
    const auto step = static_cast<std::uint32_t>(way);
    const std::array points{seen[corner], seen[corner + step], seen[corner + step * side]};
    const auto from = [&](std::size_t i) { return Point{points[i].x, points[i].y} - canvas; };
    std::array weights{crossOf(from(1), from(2)), crossOf(from(2), from(0)),
                       crossOf(from(0), from(1))};
    if (std::ranges::min(weights) * std::ranges::max(weights) < 0 ||
        weights == std::array<double, 3>{})
      return;
    for (std::size_t i = 0; i < 3; ++i) weights[i] /= 1 - points[i].z * eye.nearness;
    const Point share =
        Point{weights[1], weights[2]} * (1 / (weights[0] + weights[1] + weights[2]));
    const double depth =
        points[0].z + dotOf(share, {points[1].z - points[0].z, points[2].z - points[0].z});
    const std::uint32_t row = corner / side % side;
    const Box box = space_.embedding().boxOf(corner / side / side);
    const Point at = box.origin + (Point{1.0 * (corner % side), 1.0 * row} + share * way) *
                                      box.size * (1.0 / detail());
    if (depth <= nearest || cellUnder(space_, at) == kNoCell) return;
    nearest = depth;
    found = at * window.framing.extent / extentOf(space_);
  };
  for (std::uint32_t corner = 0; corner < seen.size(); ++corner) {
    if (corner % side == detail() || corner / side % side == detail()) continue;
    tryTriangle(corner, 1);
    tryTriangle(corner + side + 1, -1);
  }
  return found;
}

}  // namespace clew
