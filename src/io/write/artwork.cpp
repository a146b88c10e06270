#include "io/write/artwork.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "io/print_colours.hpp"
#include "io/write/wall_paths.hpp"
#include "space/marks.hpp"

namespace clew {
namespace {

constexpr double kWallWidth = 0.12;
constexpr double kGridWidth = 0.03;

bool isDark(std::uint32_t colour) {
  return 3 * (colour >> 16U & 255U) + 6 * (colour >> 8U & 255U) + (colour & 255U) < 1100;
}

std::uint32_t terrainOn(std::uint32_t paper, std::uint32_t cost) {
  constexpr std::uint32_t kEarth = 0xb5803c;
  if (paper == print::kPaper) return print::terrainColour(cost);
  std::uint32_t colour = 0;
  for (const unsigned shift : {16U, 8U, 0U})
    colour |= ((paper >> shift & 255U) * (16 - cost) + (kEarth >> shift & 255U) * cost) / 16
              << shift;
  return colour;
}

std::vector<Artwork::Path> gridOf(Size size) {
  std::vector<Artwork::Path> lines;
  for (std::uint32_t x = 0; x <= size.width; ++x)
    lines.push_back({{{1.0 * x, 0}}, {{1.0 * x, 1.0 * size.height}}});
  for (std::uint32_t y = 0; y <= size.height; ++y)
    lines.push_back({{{0, 1.0 * y}}, {{1.0 * size.width, 1.0 * y}}});
  return lines;
}

/// Runs of rock along rows, each taking in the rows below that have the same run.
std::vector<Artwork::Path> rockOf(const Drawing& drawing) {
  const auto [width, height] = drawing.space().size();
  std::vector<Artwork::Path> boxes;
  std::vector<std::size_t> lastFrom(width, kMaxCells);
  const auto isRock = [&](Cell tile) {
    return !drawing.isOutside(tile) && drawing.tile(tile) != Drawing::Tile::Floor;
  };
  for (std::uint32_t y = 0; y < height; ++y) {
    for (std::uint32_t x = 0, end = 0; x < width; x = end + 1) {
      for (end = x; end < width && isRock(y * width + end);) ++end;
      if (end == x) continue;
      const Box run{{1.0 * x, 1.0 * y}, {1.0 * (end - x), 1}};
      if (lastFrom[x] < boxes.size() &&
          boxes[lastFrom[x]][2].at == Point{run.end().x, run.origin.y}) {
        boxes[lastFrom[x]][2].at.y = boxes[lastFrom[x]][3].at.y = run.end().y;
        continue;
      }
      lastFrom[x] = boxes.size();
      boxes.push_back({{run.origin},
                       {{run.end().x, run.origin.y}},
                       {run.end()},
                       {{run.origin.x, run.end().y}}});
    }
  }
  return boxes;
}

void addTerrain(const Drawing& drawing, std::uint32_t paper, std::vector<Artwork::Layer>& layers) {
  if (!drawing.hasTerrain()) return;
  const Space& space = drawing.space();
  const std::size_t first = layers.size();
  for (std::uint32_t cost = 2; cost <= 9; ++cost)
    layers.push_back({"terrain-" + std::to_string(cost), terrainOn(paper, cost)});
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    if (!drawing.isFloor(cell) || drawing.terrain(cell) == 1) continue;
    layers[first + drawing.terrain(cell) - 2].paths.push_back(pathRound(space, cell));
  }
}

std::vector<Artwork::Path> pathsOf(const std::vector<std::vector<Point>>& lines, Point hub) {
  std::vector<Artwork::Path> paths;
  for (const std::vector<Point>& line : lines) {
    paths.emplace_back();
    for (const Point point : line) {
      if (paths.back().empty() || point != paths.back().back().at)
        extend(paths.back(), {point}, hub);
    }
    if (paths.back().size() < 2) paths.pop_back();
  }
  return paths;
}

std::vector<Artwork::Path> solutionOf(const Space& space, std::span<const Cell> cells, Point hub) {
  if (!space.has(Capability::Rings)) return pathsOf(lineThrough(space, cells), hub);
  Artwork::Path path;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool roundRing = i > 0 && space.placeOf(cells[i]).y == space.placeOf(cells[i - 1]).y;
    extend(path, {centreOf(space, cells[i]), roundRing}, hub);
  }
  return {path};
}

std::vector<Artwork::Path> stairsIn(const Drawing& drawing, Point hub) {
  const Space& space = drawing.space();
  std::vector<std::vector<Point>> marks;
  for (Cell cell = 0; space.grid().floors > 1 && cell < space.cellCount(); ++cell) {
    for (const Port port : stairsOf(space, cell) & drawing.passages(cell))
      marks.push_back(stairsMark(space, cell, port));
  }
  return pathsOf(marks, hub);
}

}  // namespace

std::string shortNumber(double number) {
  const std::int64_t thousandths = std::llround(std::abs(number) * 1000);
  std::string text =
      (number < 0 && thousandths > 0 ? "-" : "") + std::to_string(thousandths / 1000);
  if (thousandths % 1000 == 0) return text;
  text += "." + std::to_string(1000 + thousandths % 1000).substr(1);
  return text.erase(text.find_last_not_of('0') + 1);
}

Artwork::Path polygonAt(Point centre, double radius, int corners) {
  Artwork::Path path;
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * std::numbers::pi * i / corners;
    path.push_back({centre + Point{std::sin(angle), -std::cos(angle)} * radius});
  }
  return path;
}

Artwork::Path pathRound(const Space& space, Cell cell) {
  Artwork::Path rim;
  for (const Segment& side : rimOf(space, cell)) {
    if (rim.empty()) rim.push_back({side.from});
    rim.push_back({side.to, side.isArc});
  }
  return rim;
}

std::uint32_t inkOn(std::uint32_t paper) { return isDark(paper) ? print::kPaper : print::kInk; }

Artwork::Path discAt(Point centre, double radius) { return polygonAt(centre, radius, 32); }

Box Artwork::boxOf(const Space& space) {
  if (space.cellCount() > kMostCells) {
    throw InputError("format", "A picture can be made of up to " + withCommas(kMostCells) +
                                   " cells (2048 x 2048), and this maze has " +
                                   withCommas(space.cellCount()) + ".");
  }
  return {{-1, -1}, extentOf(space) * scaleOf(space) + Point{2, 2}};
}

bool Artwork::needsGrid(const Drawing& drawing) {
  if (!drawing.isTiled() || drawing.hasOutline()) return false;
  const auto [width, height] = drawing.space().size();
  const auto isOpen = [&](Cell first, std::uint32_t step, std::uint32_t length) {
    std::uint32_t floor = 0;
    for (std::uint32_t i = 0; i < length; ++i) floor += drawing.isFloor(first + i * step) ? 1U : 0U;
    return 3 * floor > length;
  };
  return isOpen(0, 1, width) || isOpen(width * (height - 1), 1, width) ||
         isOpen(0, width, height) || isOpen(width - 1, width, height);
}

Artwork::Artwork(const Sketch& sketch, std::span<const Cell> solution,
                 const std::optional<Appearance>& look) {
  const Drawing& drawing = sketch.drawing;
  const Space& space = drawing.space();
  box = boxOf(space);
  hub = box.centre();
  const Appearance colours = look.value_or(Appearance());
  paper = colours.floor.value_or(print::kPaper);
  const std::uint32_t ink = colours.wall.value_or(inkOn(paper));
  // A weave has two lines between one passage and the next, so they must be thin.
  const bool isWoven = space.grid().weave > 0;
  const double usual = isWoven ? 0.07 : kWallWidth;
  const double wall = look && !drawing.isTiled() && !isWoven ? look->wallPercent() / 100.0 : usual;
  // What stands in a cell shrinks to fit between thick walls.
  const double room = isWoven ? 0.7 : std::min(1.0, (1 - wall) / 0.8);

  addTerrain(drawing, paper, layers);
  if (needsGrid(drawing))
    layers.push_back({"grid", print::kGrid, kGridWidth, true, gridOf(space.size())});
  if (drawing.isTiled()) {
    layers.push_back({"walls", ink, 0, false, rockOf(drawing)});
  } else {
    const bool isRounded = look && look->style == Style::Corridor;
    layers.push_back({"walls", ink, wall, space.has(Capability::Compass) && !isRounded,
                      wallPathsOf(sketch, hub)});
  }
  if (solution.size() > 1)
    layers.push_back({"solution", colours.path.value_or(print::kSolution), 0.2 * room, false,
                      solutionOf(space, solution, hub)});

  const auto addMarks = [&](const char* id, std::uint32_t colour, const std::vector<Cell>& cells,
                            double radius, int corners) {
    Layer& layer = layers.emplace_back(Layer{id, colour});
    for (const Cell cell : cells) {
      if (cell != kNoCell)
        layer.paths.push_back(polygonAt(centreOf(space, cell), radius * room, corners));
    }
  };
  const LayoutMarks marks(space);
  Layer& seams = layers.emplace_back(Layer{"marks", ink, 0.7 * marks.width});
  for (const auto& group : marks.groups)
    std::ranges::copy(pathsOf(group, hub), std::back_inserter(seams.paths));
  layers.push_back({"tabs", ink, 0.4 * marks.width, false, pathsOf(glueTabsOf(space), hub)});
  layers.push_back({"stairs", ink, 0, false, stairsIn(drawing, hub)});
  addMarks("coins", print::kCoin, drawing.coins, 0.17, 8);
  addMarks("enemies", print::kEnemy, drawing.enemies, 0.3, 3);
  addMarks("halos", paper, {sketch.start, sketch.goal}, 0.38, 32);
  addMarks("start", print::kStart, {sketch.start}, 0.3, 32);
  addMarks("goal", print::kGoal, {sketch.goal}, sketch.start == sketch.goal ? 0.2 : 0.36, 4);
  std::erase_if(layers, [](const Layer& layer) { return layer.paths.empty(); });
}

std::string Artwork::pathData(const Layer& layer) const {
  std::string data;
  for (const Path& path : layer.paths) {
    for (std::size_t i = 0; i < path.size(); ++i) {
      const Point at = path[i].at;
      const Point before = path[i > 0 ? i - 1 : 0].at;
      const std::string both = shortNumber(at.x) + " " + shortNumber(at.y);
      if (i == 0) {
        data += "M" + both;
      } else if (path[i].byArc) {
        const std::string radius = shortNumber(lengthOf(at - hub)) + " ";
        data.append("A")
            .append(radius)
            .append(radius)
            .append(crossOf(before - hub, at - hub) > 0 ? "0 0 1 " : "0 0 0 ")
            .append(both);
      } else if (std::abs(at.y - before.y) < 1e-6) {
        data += "H" + shortNumber(at.x);
      } else {
        data += std::abs(at.x - before.x) < 1e-6 ? "V" + shortNumber(at.y) : "L" + both;
      }
    }
    if (layer.width == 0) data += 'Z';
  }
  return data;
}

}  // namespace clew
