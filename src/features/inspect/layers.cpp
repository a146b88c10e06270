#include "features/inspect/layers.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "features/inspect/contours.hpp"
#include "features/inspect/graph_lines.hpp"
#include "runtime/gauge.hpp"
#include "runtime/narration.hpp"

namespace clew {
namespace {

// The least size of a cell, in CSS pixels, at which each can be read. docs/using.md gives them.
constexpr double kLeastForLines = 6;
constexpr double kLeastForText = 16;
constexpr double kLeastForSums = 52;

class LayerDrawer {
 public:
  explicit LayerDrawer(const Linework::Request& request)
      : request_(request), maze_(&request.pane->maze()), gauge_(*request.pane) {
    const Space& space = maze_->space();
    const Box near{request.visible.origin - Point{2, 2}, request.visible.size + Point{4, 4}};
    // On a lattice only some rows and columns can be in view.
    const bool isLattice = space.has(Capability::Lattice);
    const Place first = isLattice ? space.placeOf(cellNear(space, near.origin)) : Place{0, 0};
    const Place last = isLattice ? space.placeOf(cellNear(space, near.end()))
                                 : Place{kNoCell - 1, space.rowCount() - 1};
    const double fromMiddle = lengthOf(near.centre() - extentOf(space) * 0.5);
    for (U32 y = first.y; y <= last.y; ++y) {
      if (space.has(Capability::Rings) && std::abs(y - fromMiddle) > lengthOf(near.size) / 2)
        continue;
      for (U32 x = first.x; x < std::min(last.x + 1, space.rowLength(y)); ++x) {
        const Cell cell = space.cellAt({x, y});
        if (maze_->isOpen(cell) && near.contains(centreOf(space, cell))) cells_.push_back(cell);
      }
    }
  }

  Linework draw() {
    const Layers layers = request_.layers;
    if (layers.has(Layer::From)) drawArrows();
    if (layers.has(Layer::G))
      drawContours("g", Palette::Head, [](const Figures& of) { return of.g; });
    if (layers.has(Layer::H))
      drawContours("h", Palette::WaterEnd, [](const Figures& of) { return of.h; });
    // With no estimate, f is g.
    if (layers.has(Layer::F))
      drawContours("f", Palette::Frontier, [](const Figures& of) { return of.h ? of.f : of.g; });
    for (const Cell cell : cells_) {
      const bool isLabelled = request_.commentary != nullptr && drawRemarkOn(cell);
      if (request_.cellSize >= kLeastForText && !isLabelled) writeOn(cell);
    }
    return std::move(work_);
  }

 private:
  double cellsIn(double pixels) const { return pixels / request_.cellSize; }

  void addStroke(Point from, Point to, double width, Palette::Role role) {
    work_.strokes.push_back(Linework::Stroke::between(from, to, width, (*request_.palette)[role]));
  }

  /// Each lies across the side that leads back, which leaves the cell's middle to its dot or
  /// number.
  void drawArrows() {
    const Space& space = maze_->space();
    const double width = std::max(0.05, cellsIn(1));
    for (const Cell cell : cells_) {
      if (!maze_->at(cell).hasFrom()) continue;
      const Point centre = centreOf(space, cell);
      if (request_.pane->isAnyAngle()) {
        addStroke(centre, centreOf(space, (*request_.pane->run()->parents())[cell] - 1),
                  cellsIn(0.6), Palette::Head);
        continue;
      }
      const Point way = wayOut(space, cell, maze_->at(cell).from());
      if (way == Point{}) continue;  // It came by the stairs.
      const Point unit = way * (1 / lengthOf(way));
      const Point tip = centre + way * 0.5 + unit * 0.17;
      addStroke(tip - unit * 0.42, tip, width, Palette::Head);
      for (const double side : {-1.0, 1.0})
        addStroke(tip, tip - unit * 0.15 + rightOf(unit) * (0.12 * side), width, Palette::Head);
    }
  }

  template <typename Figure>
  void drawContours(const std::string& name, Palette::Role role, Figure figureOf) {
    std::map<Cell, double> values;
    for (const Cell cell : cells_) {
      if (const std::optional<double> value = figureOf(gauge_.of(cell)))
        values.emplace_hint(values.end(), cell, *value);
    }
    // It depends only on the maze's size, so that it is the same in each pane and at each step.
    const Point extent = extentOf(maze_->space());
    // A guided search keeps to a narrow range of f, which needs closer lines.
    const bool isNarrow = name == "f" && request_.pane->plan().solver.algorithm->estimates;
    const double interval =
        2 * std::max(1.0, std::round((extent.x + extent.y) / (isNarrow ? 52 : 26)));
    const std::vector<ContourPiece> pieces = contoursOf(*maze_, values, interval);
    std::map<double, Point> tops;
    for (const bool isHalo : {true, false}) {
      for (const auto& [from, to, level] : pieces) {
        addStroke(from, to, std::max(0.06, cellsIn(1.4)) + (isHalo ? cellsIn(1.4) : 0),
                  isHalo ? Palette::Ground : role);
        Point& top = tops.try_emplace(level, from).first->second;
        if (from.y < top.y) top = from;
      }
    }
    if (request_.layers.has(Layer::Numbers) || request_.cellSize < kLeastForText) return;
    std::vector<Point> taken;
    for (const auto& [level, top] : tops) {
      const Point at{top.x, std::max(top.y, 0.4)};
      if (std::ranges::any_of(taken,
                              [&](Point other) { return lengthOf(other - at) < cellsIn(40); }))
        continue;
      taken.push_back(at);
      work_.labels.push_back({at, cellsIn(11), name + " " + figureText(level), role});
    }
  }

  /// True if it has a label, which takes the place of the cell's numbers.
  bool drawRemarkOn(Cell cell) {
    using Remark = Commentary::Remark;
    const Remark remark = request_.commentary->remarkOn(cell, request_.layers.has(Layer::Faults));
    const Point centre = centreOf(maze_->space(), cell);
    const double width = std::max(0.07, cellsIn(1.5));
    if (remark.through != kNoCell) {
      const Point beyond = centreOf(maze_->space(), remark.through);
      addStroke(centre, beyond, 2 * width, Palette::Frontier);
      addCross((centre + beyond) * 0.5, 0.3, 2.6 * width, Palette::Ground);
      addCross((centre + beyond) * 0.5, 0.3, 1.4 * width, Palette::Head);
    } else if (remark.sign == Remark::Cross) {
      addCross(centre, 0.17, width, Palette::Head);
    } else if (remark.sign == Remark::Dash) {
      addStroke(centre - Point{0.17, 0}, centre + Point{0.17, 0}, width, Palette::Head);
    }
    if (remark.label.empty() || request_.cellSize < kLeastForText) return false;
    const double height = std::clamp(0.3, cellsIn(9), cellsIn(20));
    const double lift = maze_->markOf(cell) == Mark::Frontier ? 0.24 + 0.36 * height : 0;
    work_.labels.push_back({centre - Point{0, lift}, height, remark.label, Palette::Head});
    return true;
  }

  void addCross(Point centre, double reach, double width, Palette::Role role) {
    for (const Point arm : {Point{reach, reach}, Point{reach, -reach}})
      addStroke(centre - arm, centre + arm, width, role);
  }

  void writeOn(Cell cell) {
    const Point centre = centreOf(maze_->space(), cell);
    const Mark mark = maze_->markOf(cell);
    const bool hasDot =
        request_.flood == nullptr && (mark == Mark::Frontier || mark == Mark::RivalFrontier);
    const double height = std::clamp(0.3, cellsIn(9), cellsIn(20));
    const Figures figures = request_.flood == nullptr && request_.layers.has(Layer::Numbers)
                                ? gauge_.of(cell)
                                : Figures{};
    std::optional<double> number = figures.label;
    if (request_.flood != nullptr && request_.layers.has(Layer::Numbers) &&
        request_.flood->has(cell))
      number = request_.flood->depth(cell);

    // A dot is 0.22 of a cell in radius, and text keeps above or below it.
    const double clear = 0.24 + 0.36 * height;
    const bool hasSum = figures.f && figures.g && figures.h && request_.cellSize >= kLeastForSums;
    const double aboveSum = hasSum ? 0.25 * height : 0;
    if (number)
      work_.labels.push_back({centre - Point{0, hasDot ? clear : aboveSum}, height,
                              figureText(*number), Palette::Head});
    if (hasSum)
      work_.labels.push_back({centre + Point{0, hasDot ? clear - 0.1 * height : 0.65 * height},
                              0.6 * height, sumText(figures, ""), Palette::Head});

    if (!request_.layers.has(Layer::Costs)) return;
    const bool isAlone = !hasDot && !request_.layers.has(Layer::Numbers);
    const U32 cost = request_.pane->costs().terrainAt(cell);
    work_.labels.push_back({centre + (isAlone ? Point{} : Point{-0.35, -0.33}),
                            isAlone ? height : 0.7 * height, std::to_string(cost),
                            cost > 1 ? Palette::Head : Palette::Abandoned});
  }

  Linework::Request request_;
  const Maze* maze_;
  Gauge gauge_;
  std::vector<Cell> cells_;
  Linework work_;
};

void addStraightPath(const Linework::Request& request, Linework& work) {
  const auto [cells, kind] = request.pathLine;
  const bool isSolution = kind == PathLine::Solution;
  const std::vector<Cell> corners =
      request.pane->cornersTo(isSolution ? cells.back() : cells.front());
  const Space& space = request.pane->maze().space();
  const double width =
      isSolution ? std::max(0.26, 2.6 / request.cellSize) : std::max(0.11, 1 / request.cellSize);
  for (std::size_t i = 1; i < corners.size(); ++i)
    work.strokes.push_back(Linework::Stroke::between(
        centreOf(space, corners[i - 1]), centreOf(space, corners[i]), width,
        (*request.palette)[isSolution ? Palette::Path : Palette::Trail]));
}

}  // namespace

Linework drawLayers(const Linework::Request& request) {
  if (request.pane->space().has(Capability::Graph)) return drawGraph(request);
  Linework work = request.cellSize < kLeastForLines ? Linework{} : LayerDrawer(request).draw();
  if (request.pane->isAnyAngle() && !request.pathLine.cells.empty()) addStraightPath(request, work);
  return work;
}

}  // namespace clew
