#include "space/surface.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace clew {
namespace {

using std::numbers::pi;

/// How far one stage of folding has got, which takes up only a part of the whole.
double stageOf(double fold, double from, double to) {
  const double share = std::clamp((fold - from) / (to - from), 0.0, 1.0);
  return share * share * (3 - 2 * share);
}

Point turnedBy(Point point, double angle) {
  return point * std::cos(angle) + rightOf(point) * std::sin(angle);
}

/// A point so far along a line, and so far above it, once the line has curled downwards.
Point curled(double along, double above, double curvature) {
  if (curvature < 1e-9) return {along, above};
  return turnedBy({0, 1 / curvature + above}, -curvature * along) - Point{0, 1 / curvature};
}

/// Bends a bar that lies along x into a ring, and stands the ring's axis upright. `section` is a
/// point of the bar's cross-section, as its y and z.
Point3 inRing(double along, Point section, double length, double leastRadius, double fold) {
  const double radius = std::max(length / (2 * pi), leastRadius);
  const double stretch = std::lerp(1, 2 * pi * radius / length, fold);
  const Point round = curled(along * stretch, section.y, fold / radius);
  const Point tipped = turnedBy({section.x, round.y}, -fold * pi / 2);
  return {round.x, tipped.x, tipped.y};
}

/// The familiar bottle is a tube round a curve that leaves and meets its cusp in opposite
/// directions. Both numbers run from 0 to 1, and its length is about 1.
Point3 onBottle(double along, double round) {
  struct Section {
    Point centre;
    Point side;
    double radius;
  };
  const auto sectionAt = [](double t) {
    const Point way{20 * std::sin(t), 11 * (std::cos(t) - std::cos(2 * t))};
    return Section{Point{20, 11 * std::sin(t)} * (1 - std::cos(t)),
                   rightOf(way) * (1 / lengthOf(way)),
                   5.5 - 0.5 * (t - pi) * std::sqrt(t * (2 * pi - t))};
  };
  // The curve is not traced at an even pace, so this finds the length to each of its points.
  constexpr std::size_t kSteps = 256;
  const auto timeAt = [](double step) {
    return std::clamp(2 * pi * step / kSteps, 1e-6, 2 * pi - 1e-6);
  };
  static const auto kLengths = [&] {
    std::array<double, kSteps + 1> lengths{};
    for (std::size_t i = 1; i <= kSteps; ++i) {
      const Section a = sectionAt(timeAt(static_cast<double>(i - 1)));
      const Section b = sectionAt(timeAt(static_cast<double>(i)));
      lengths[i] = lengths[i - 1] + lengthOf({lengthOf(b.centre - a.centre), b.radius - a.radius});
    }
    return lengths;
  }();
  const double length = std::clamp(along, 0.0, 1.0) * kLengths.back();
  const auto next = static_cast<std::size_t>(
      std::lower_bound(kLengths.begin() + 1, kLengths.end() - 1, length) - kLengths.begin());
  const auto [centre, side, radius] =
      sectionAt(timeAt(static_cast<double>(next) -
                       (kLengths[next] - length) / (kLengths[next] - kLengths[next - 1])));
  const double angle = 2 * pi * (round - 0.5);
  const Point flat = centre + side * (radius * std::sin(angle)) - Point{20, 0};
  return Point3{flat.x, flat.y, radius * std::cos(angle)} * (1 / kLengths.back());
}

Point3 wrapped(Shape shape, Point size, Point at, double fold) {
  if (shape == Shape::Cylinder) return inRing(at.x, {at.y, 0}, size.x, 0, fold);
  if (shape == Shape::Mobius)
    return inRing(at.x, turnedBy({at.y, 0}, fold * pi * at.x / size.x), size.x, 0.75 * size.y,
                  fold);
  const double tube = size.y / (2 * pi);
  const double rolled = stageOf(fold, 0, 0.6);
  const double bent = stageOf(fold, 0.35, 1);
  const Point section = curled(at.y, 0, rolled / tube) + Point{0, tube * rolled};
  if (shape == Shape::Torus) return inRing(at.x, section, size.x, 2.1 * tube, bent);
  const Point3 straight{at.x, section.x, section.y};
  const Point3 bottle =
      onBottle(at.x / size.x + 0.5, at.y / size.y + 0.5) * std::max(size.x, 2.5 * size.y);
  return straight + (bottle - straight) * bent;
}

/// `at` is from the middle of the net's central face, which stays where it is.
Point3 onCube(double edge, std::uint32_t face, Point at, double fold) {
  const bool isUpright = face == 0 || face == 5;
  const double along = isUpright ? at.y : at.x;
  const int hinges = std::array{1, 1, 0, 1, 2, 1}[face];
  Point reached{std::min(std::abs(along), edge / 2), 0};
  for (int hinge = 1; hinge <= hinges; ++hinge) {
    const double beyond = std::abs(along) - (hinge - 0.5) * edge;
    reached = reached + turnedBy({hinge < hinges ? edge : beyond, 0}, -hinge * fold * pi / 2);
  }
  const double across = along < 0 ? -reached.x : reached.x;
  return {isUpright ? at.x : across, isUpright ? across : at.y, reached.y};
}

/// Each disc swells into a dome, and the second swings under the first. `at` is from its middle.
Point3 onSphere(double radius, std::uint32_t half, Point at, double fold) {
  const double curvature = stageOf(fold, 0, 0.7) * pi / 2 / radius;
  const Point rim = curled(radius, 0, curvature);
  const Point bent = curled(lengthOf(at), 0, curvature);
  const Point flat = at * (bent.x / std::max(lengthOf(at), 1e-9));
  const double toHinge = rim.x + (1 - fold) / 2;
  const Point swung = turnedBy({flat.x + (half == 0 ? -toHinge : toHinge), bent.y - rim.y},
                               -pi * half * stageOf(fold, 0.25, 1));
  return {swung.x, flat.y, swung.y};
}

}  // namespace

Point3 unitOf(Point3 vector) {
  return vector * (1 / std::max(std::sqrt(dotOf(vector, vector)), 1e-12));
}

Point3 folded(const Space& space, std::uint32_t layer, Point point, double fold) {
  const Box box = space.embedding().boxOf(layer);
  const Point at = point - box.centre();
  if (space.info().field == "wrap") return wrapped(space.shape(), box.size, at, fold);
  if (space.shape() == Shape::Sphere) return onSphere(box.size.x / 2, layer, at, fold);
  if (space.shape() == Shape::Cube)
    return onCube(box.size.x, layer, point - space.embedding().boxOf(2).centre(), fold);
  // Floors are far enough apart that each can be seen past the one above.
  const Point flat = at + (box.centre() - extentOf(space) * 0.5) * (1 - stageOf(fold, 0.3, 1));
  return {flat.x, flat.y, layer * (0.62 * box.size.y + 1) * stageOf(fold, 0, 0.7)};
}

SurfaceKind surfaceKindOf(Shape shape) {
  const bool isWrapped = infoOf(shape).field == "wrap";
  const bool isCurved = isWrapped || shape == Shape::Sphere;
  return {isCurved, isCurved || shape == Shape::Cube, isWrapped && shape != Shape::Torus};
}

std::vector<Seam> seamsOf(const Space& space) {
  const Shape shape = space.shape();
  const Box box = space.embedding().boxOf(shape == Shape::Cube ? 2 : 0);
  std::vector<Seam> seams;
  // In sizes of that box, from its corner.
  const auto add = [&](Segment one, Segment other) {
    const auto placed = [&](Segment edge) {
      return Segment{box.origin + edge.from * box.size, box.origin + edge.to * box.size};
    };
    seams.push_back({placed(one), placed(other)});
  };
  if (shape == Shape::Cylinder || shape == Shape::Torus) add({{0, 0}, {0, 1}}, {{1, 0}, {1, 1}});
  if (shape == Shape::Mobius || shape == Shape::Klein) add({{0, 0}, {0, 1}}, {{1, 1}, {1, 0}});
  if (shape == Shape::Torus || shape == Shape::Klein) add({{0, 0}, {1, 0}}, {{0, 1}, {1, 1}});
  if (shape == Shape::Cube) {
    add({{0, 0}, {-1, 0}}, {{0, 0}, {0, -1}});
    add({{3, 0}, {2, 0}}, {{0, -1}, {1, -1}});
    add({{1, 0}, {2, 0}}, {{1, 0}, {1, -1}});
    add({{-1, 0}, {-1, 1}}, {{3, 0}, {3, 1}});
    add({{0, 1}, {-1, 1}}, {{0, 1}, {0, 2}});
    add({{3, 1}, {2, 1}}, {{0, 2}, {1, 2}});
    add({{1, 1}, {2, 1}}, {{1, 1}, {1, 2}});
  }
  if (shape == Shape::Sphere) {
    // The whole rim is a seam. Three stretches of it show how the halves meet.
    const double mirror = 2 + 1 / box.size.x;
    for (const double angle : {0.0, -pi / 2, pi}) {
      const Point from = Point{0.5, 0.5} + turnedBy({-0.12, -0.5}, angle);
      const Point to = Point{0.5, 0.5} + turnedBy({0.12, -0.5}, angle);
      add({from, to}, {{mirror - from.x, from.y}, {mirror - to.x, to.y}});
    }
  }
  return seams;
}

}  // namespace clew
