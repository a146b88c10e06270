#include "space/marks.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "space/surface.hpp"

namespace clew {
namespace {

using Lines = std::vector<LayoutMarks::Line>;

/// Numbers are drawn as lines, so that they need no font. Each letter here is a point of a grid of
/// three by five, in reading order.
void addNumber(Lines& lines, std::size_t number, Point centre, double height) {
  constexpr std::array kDigits{"bflnjdb", "dbn",     "dbfmo", "achlnj",  "nbjl",
                               "caghlnm", "bgjnlhg", "acn",   "bfjnldb", "nifbdhi"};
  const std::string digits = std::to_string(number);
  Point corner = centre - Point{0.4 * static_cast<double>(digits.size()) - 0.12, 0.5} * height;
  for (const char digit : digits) {
    LayoutMarks::Line& line = lines.emplace_back();
    for (const char letter : std::string(kDigits.at(static_cast<std::size_t>(digit - '0')))) {
      const int row = (letter - 'a') / 3;
      line.push_back(corner + Point{0.28 * ((letter - 'a') % 3), 0.25 * row} * height);
    }
    corner.x += 0.8 * height;
  }
}

/// A unit vector from an edge of the layout, away from its cells.
Point awayFrom(const Space& space, Segment edge) {
  const Point side = rightOf(edge.to - edge.from) * (1 / lengthOf(edge.to - edge.from));
  return cellUnder(space, edge.middle() + side * 0.25) == kNoCell ? side : side * -1;
}

/// It grows with a cube, whose margin does.
double markSize(const Space& space) {
  return space.shape() == Shape::Cube ? std::max(1.0, space.size().width / 8.0) : 1;
}

}  // namespace

LayoutMarks::LayoutMarks(const Space& space) : width(0.08 * markSize(space)) {
  const double size = markSize(space);
  for (const Seam& seam : seamsOf(space)) {
    Lines& lines = groups.emplace_back();
    for (const Segment edge : {seam.one, seam.other}) {
      const Point out = awayFrom(space, edge);
      const double length = lengthOf(edge.to - edge.from);
      const Point along = (edge.to - edge.from) * (1 / length);
      const Point middle = edge.middle() + out * (0.65 * size);
      addNumber(lines, groups.size(), middle, 0.55 * size);
      const double reach = std::max(length / 2 - 1.2 * size, 0.9 * size);
      const Point tip = middle + along * reach;
      lines.push_back({middle - along * reach, middle - along * (0.5 * size)});
      lines.push_back({middle + along * (0.5 * size), tip});
      lines.push_back({tip - (along + out * 0.7) * (0.3 * size), tip,
                       tip - (along - out * 0.7) * (0.3 * size)});
    }
  }
  for (std::uint32_t floor = 0; space.grid().floors > 1 && floor < space.grid().floors; ++floor) {
    const Box box = space.embedding().boxOf(floor);
    addNumber(groups.emplace_back(), floor, {box.centre().x, box.origin.y - 0.7}, 0.6);
  }
}

std::vector<LayoutMarks::Line> glueTabsOf(const Space& space) {
  Lines tabs;
  if (space.shape() != Shape::Cube) return tabs;
  const double depth = std::min(1.25 * markSize(space), 0.3 * space.size().width);
  for (const Seam& seam : seamsOf(space)) {
    const Point out = awayFrom(space, seam.one) * depth;
    const Point along = (seam.one.to - seam.one.from) * (depth / space.size().width);
    tabs.push_back(
        {seam.one.from, seam.one.from + out + along, seam.one.to + out - along, seam.one.to});
  }
  return tabs;
}

std::vector<Point> stairsMark(const Space& space, Cell cell, Port port) {
  const double way = space.neighbour(cell, port) > cell ? -1 : 1;
  const Point centre = centreOf(space, cell);
  return {centre + Point{0, 0.27 * way}, centre + Point{-0.19 * way, 0.04 * way},
          centre + Point{0.19 * way, 0.04 * way}};
}

}  // namespace clew
