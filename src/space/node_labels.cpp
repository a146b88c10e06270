#include "space/node_labels.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>

#include "base/json.hpp"

namespace clew {

double LabelPlacer::roomAround(Cell node, Box block) const {
  constexpr std::size_t kBlocksLookedAt = 100;
  double nearest = 0.3;
  double overlap = 0;
  const auto avoid = [&](Point middle, Point size) {
    const Point off = middle - block.centre();
    const Point gap = Point{std::abs(off.x), std::abs(off.y)} - (block.size + size) * 0.5;
    nearest = std::min(nearest, std::max(gap.x, gap.y));
    if (gap.x < 0 && gap.y < 0) overlap += std::min(-gap.x, size.x) * std::min(-gap.y, size.y);
  };
  for (const Port port : space_->ports(node)) {
    const Cell next = space_->neighbour(node, port);
    const Point centre = centreOf(*space_, next);
    avoid(centre, Point{2, 2} * kNodeRadius);
    for (const Port onward : space_->ports(next)) {
      const Point way = wayOut(*space_, next, onward);
      // An edge's cost is written at its middle.
      avoid(centre + way * 0.5, {0.8, 0.5});
      for (const double share : {0.2, 0.35, 0.65, 0.8}) avoid(centre + way * share, {0.25, 0.25});
    }
  }
  for (const Box other : std::span(placed_).last(std::min(placed_.size(), kBlocksLookedAt)))
    avoid(other.centre(), other.size);
  return overlap > 0 ? -overlap : nearest;
}

Point LabelPlacer::beside(Cell node, Point block) {
  constexpr int kSides = 8;
  const Box whole{{0, 0}, extentOf(*space_)};
  Box best{};
  double mostRoom = -std::numeric_limits<double>::infinity();
  // Above and below come first, and win ties.
  for (const int side : {0, 4, 2, 6, 1, 3, 5, 7}) {
    const double angle = 2 * std::numbers::pi * side / kSides;
    const Point way{std::sin(angle), -std::cos(angle)};
    const Point reach{std::round(way.x) - 1, std::round(way.y) - 1};
    const Box box{centreOf(*space_, node) + way * (kNodeRadius + 0.14) + reach * block * 0.5,
                  block};
    const bool isInside = whole.contains(box.origin) && whole.contains(box.end());
    const double room = roomAround(node, box) - (isInside ? 0 : block.x * block.y);
    if (room <= mostRoom) continue;
    mostRoom = room;
    best = box;
  }
  return placed_.emplace_back(best).centre();
}

double widthOfText(const std::string& text, double height) {
  const auto beginsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
  return 0.56 * height * static_cast<double>(std::ranges::count_if(text, beginsCharacter));
}

std::string costText(const Graph& graph, const Graph::Edge& edge) {
  const auto text = [&](std::uint32_t cost) {
    return textOf(numberOf(cost, static_cast<int>(graph.parts)));
  };
  const bool isAlike = edge.costBack == edge.cost || edge.costBack == Graph::kNone;
  return text(edge.cost) + (isAlike ? "" : " / " + text(edge.costBack));
}

std::vector<Point> arrowheadOn(Point from, Point to) {
  const double length = std::max(lengthOf(to - from), 1e-9);
  const Point way = (to - from) * (1 / length);
  const Point tip = to - way * std::min(kNodeRadius + 0.12, length / 2);
  const Point back = tip - way * 0.36;
  return {back + rightOf(way) * 0.22, tip, back - rightOf(way) * 0.22};
}

}  // namespace clew
