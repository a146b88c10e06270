#include "io/write/wall_paths.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "space/compass.hpp"

namespace clew {
namespace {

constexpr double kTiny = 1e-6;

using Key = std::pair<std::int64_t, std::int64_t>;

Key keyOf(Point point) { return {std::llround(point.x * 997), std::llround(point.y * 997)}; }

/// The side through which a cell opens to the outside, if it has one.
std::optional<Port> openingOf(const Drawing& drawing, Cell cell) {
  if (const std::optional<Port> out = drawing.space().outward(cell)) return out;
  const PortSet outer = drawing.space().ports(cell) - drawing.portsInside(cell);
  return outer.empty() ? std::nullopt : std::optional(outer.first());
}

/// Each cell is a smaller square, with a neck for each passage. The gaps leave room to show a
/// tunnel, as a neck that runs up against the side of a bridge.
std::vector<Segment> wovenWallsOf(const Sketch& sketch) {
  constexpr double kGap = 0.19;
  const Drawing& drawing = sketch.drawing;
  const Space& space = drawing.space();
  std::vector<Segment> walls;
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    const Point centre = centreOf(space, cell);
    const bool isEnd = cell == sketch.start || cell == sketch.goal;
    for (const Port port : kOrthogonal) {
      const Segment side = segmentOf(space, cell, port);
      const auto inset = [&](Point corner) { return corner + (centre - corner) * (2 * kGap); };
      const Cell beside = cellBeside(space, cell, port);
      const bool isOpen =
          drawing.passages(cell).has(port) || (isEnd && openingOf(drawing, cell) == port);
      if (!isOpen) walls.push_back({inset(side.from), inset(side.to)});
      if (!isOpen && (beside == kNoCell || !drawing.passages(beside).has(opposite(port)))) continue;
      const Point out = (side.from + side.to - centre * 2) * kGap;
      for (const Point corner : {side.from, side.to})
        walls.push_back({inset(corner), inset(corner) + out});
    }
  }
  return walls;
}

/// Each once, pointing right, down or clockwise, so that those in one line point the same way.
std::vector<Segment> wallsOf(const Sketch& sketch, Point hub) {
  const Drawing& drawing = sketch.drawing;
  const Space& space = drawing.space();
  std::vector<Segment> walls;
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    if (drawing.isOutside(cell)) continue;
    const PortSet inner = drawing.portsInside(cell);
    const std::optional<Port> opening =
        cell == sketch.start || cell == sketch.goal ? openingOf(drawing, cell) : std::nullopt;
    for (const Port port : space.outlineOf(cell) - drawing.passages(cell)) {
      const bool isShared = inner.has(port) && isFlush(space, cell, port);
      if (port == opening || (isShared && space.neighbour(cell, port) < cell)) continue;
      Segment wall = segmentOf(space, cell, port);
      if (wall.isArc ? crossOf(wall.from - hub, wall.to - hub) < 0
                     : keyOf(wall.to) < keyOf(wall.from))
        std::swap(wall.from, wall.to);
      walls.push_back(wall);
    }
  }
  return walls;
}

bool carriesOn(Point from, Point through, Artwork::Vertex to, Point hub) {
  const Point first = through - from;
  const Point second = to.at - through;
  if (!to.byArc)
    return std::abs(crossOf(first, second)) < kTiny * lengthOf(first) &&
           first.x * second.x + first.y * second.y > 0;
  // Arcs stop at a third of a turn, so that which way round they go is never in doubt.
  const bool sameWay =
      (crossOf(from - hub, through - hub) > 0) == (crossOf(through - hub, to.at - hub) > 0);
  return sameWay && lengthOf(to.at - from) < 1.7 * lengthOf(from - hub) &&
         lengthOf(to.at - from) > lengthOf(first);
}

/// Finds segments by where they begin or end, and hands each out once.
class Stock {
 public:
  explicit Stock(std::vector<Segment> segments)
      : segments_(std::move(segments)), taken_(segments_.size()) {
    for (std::uint32_t i = 0; i < segments_.size(); ++i)
      ends_.insert(ends_.end(), {{keyOf(segments_[i].from), i}, {keyOf(segments_[i].to), i}});
    std::ranges::sort(ends_);
  }

  std::size_t size() const { return segments_.size(); }
  std::optional<Segment> take(std::size_t index) {
    if (taken_[index]) return std::nullopt;
    taken_[index] = true;
    return segments_[index];
  }
  /// The far end of a segment that touches a point and passes a test.
  template <typename Test>
  std::optional<Artwork::Vertex> takeFrom(Point point, Test test) {
    for (auto end = std::ranges::lower_bound(ends_, std::pair{keyOf(point), 0U});
         end != ends_.end() && end->first == keyOf(point); ++end) {
      const Segment& segment = segments_[end->second];
      const Artwork::Vertex far{keyOf(segment.from) == end->first ? segment.to : segment.from,
                                segment.isArc};
      if (!taken_[end->second] && test(far) && take(end->second)) return far;
    }
    return std::nullopt;
  }

 private:
  std::vector<Segment> segments_;
  std::vector<bool> taken_;
  std::vector<std::pair<Key, std::uint32_t>> ends_;
};

std::vector<Segment> longestRuns(Stock stock, Point hub) {
  std::vector<Segment> runs;
  for (std::size_t i = 0; i < stock.size(); ++i) {
    const std::optional<Segment> first = stock.take(i);
    if (!first) continue;
    Segment run = *first;
    for (int end = 0; end < 2; ++end, std::swap(run.from, run.to)) {
      const auto goesOn = [&](Artwork::Vertex far) {
        return far.byArc == run.isArc && carriesOn(run.from, run.to, far, hub);
      };
      while (const std::optional<Artwork::Vertex> far = stock.takeFrom(run.to, goesOn))
        run.to = far->at;
    }
    runs.push_back(run);
  }
  return runs;
}

}  // namespace

void extend(Artwork::Path& path, Artwork::Vertex vertex, Point hub) {
  if (path.size() >= 2 && path.back().byArc == vertex.byArc &&
      carriesOn(path[path.size() - 2].at, path.back().at, vertex, hub))
    path.pop_back();
  path.push_back(vertex);
}

std::vector<Artwork::Path> wallPathsOf(const Sketch& sketch, Point hub) {
  const bool isWoven = sketch.drawing.space().grid().weave > 0;
  Stock runs(longestRuns(Stock(isWoven ? wovenWallsOf(sketch) : wallsOf(sketch, hub)), hub));
  std::vector<Artwork::Path> paths;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const std::optional<Segment> first = runs.take(i);
    if (!first) continue;
    Artwork::Path& path =
        paths.emplace_back(Artwork::Path{{first->from}, {first->to, first->isArc}});
    while (const auto far =
               runs.takeFrom(path.back().at, [](Artwork::Vertex /*any*/) { return true; }))
      path.push_back(*far);
  }
  return paths;
}

}  // namespace clew
