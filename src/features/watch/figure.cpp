#include "features/watch/figure.hpp"

#include <cmath>
#include <map>

#include "base/input_error.hpp"
#include "maze/spread.hpp"
#include "space/compass.hpp"
#include "space/marks.hpp"
#include "view/mesh/mesh.hpp"

namespace clew {
namespace {

constexpr std::uint64_t kMostCellsInFigure = 250'000;

std::string coordinate(double value) { return dumpJson(std::round(value * 1000) / 1000); }
std::string pointText(Point point) { return coordinate(point.x) + " " + coordinate(point.y); }
std::string paintText(Colour colour) { return "#" + colourText(swapRedAndBlue(colour)); }

/// Shapes of one kind, as a path for each colour and width.
class Paths {
 public:
  void line(Point from, Point to, Colour colour, double width) {
    data_[{colour, width}] += "M" + pointText(from) + "L" + pointText(to);
  }
  void add(const std::string& data, Colour colour, double width = 0) {
    data_[{colour, width}] += data;
  }

  /// With no width a path is filled, and a hairline closes the seams between its cells.
  std::string markup(const std::string& ends = "round") const {
    std::string text;
    for (const auto& [look, data] : data_) {
      const auto [colour, width] = look;
      text += "<path fill=\"" + (width > 0 ? "none" : paintText(colour)) + "\" stroke=\"" +
              paintText(colour) + "\" stroke-width=\"" + coordinate(width > 0 ? width : 0.02);
      text.append("\" stroke-linecap=\"")
          .append(ends)
          .append("\" d=\"")
          .append(data)
          .append("\"/>");
    }
    return text;
  }

 private:
  std::map<std::pair<Colour, double>, std::string> data_;
};

/// One pane, in the maze's own plane.
class PaneFigure {
 public:
  PaneFigure(const Watch& watch, std::size_t index, double cellSize)
      : timeline_(&watch.timeline()),
        pane_(&timeline_->pane(index)),
        space_(&pane_->maze().space()),
        look_(timeline_->scene().appearance),
        palette_(watch.screen().theme().dressedFor(look_)),
        lens_(watch.screen().lens().viewOf(*timeline_, index)),
        cellSize_(cellSize) {
    const Layers layers =
        pane_->isCarved() ? timeline_->scene().presentation.layersOf(index) : Layers();
    tracer_.trace(*pane_);
    while (!tracer_.isWhole()) tracer_.traceFurther(pane_->maze());
    if (lens_.kind == Lens::None) line_ = tracer_.trace(*pane_);
    const Painter painter(*timeline_, *pane_, palette_, lens_);
    const Linework::Request request{pane_,
                                    layers,
                                    {{0, 0}, extentOf(*space_)},
                                    cellSize,
                                    &palette_,
                                    lens_.spread,
                                    pane_->remarks(layers.has(Layer::Faults)),
                                    &painter,
                                    line_};
    const Linework::Maker make = watch.screen().layerMaker();
    if (make == nullptr || !request.asksForAny() || lens_.kind == Lens::Tree) return;
    linework_ = make(request);
    if (pane_->isAnyAngle()) line_ = {};
  }

  std::string markup() const {
    if (lens_.kind == Lens::Tree) return tree() + markers();
    return (space_->has(Capability::Graph) ? "" : cells() + pathLine()) + strokes() + markers() +
           labels();
  }

 private:
  std::string segmentData(Segment side) const {
    if (!side.isArc) return "L" + pointText(side.to);
    const Point middle = extentOf(*space_) * 0.5;
    const double radius = lengthOf(side.from - middle);
    const bool clockwise = crossOf(side.from - middle, side.to - middle) > 0;
    return "A" + pointText({radius, radius}) + (clockwise ? " 0 0 1 " : " 0 0 0 ") +
           pointText(side.to);
  }

  std::string polygonOf(Cell cell) const {
    std::string data;
    for (const Segment& side : rimOf(*space_, cell)) {
      data += (data.empty() ? "M" + pointText(side.from) : "") + segmentData(side);
    }
    return data + "Z";
  }

  Colour roughened(Colour colour, const Painter& painter, Cell cell, bool isFilled) const {
    const U32 roughness = painter.roughness(cell);
    return roughness == 0 ? colour
                          : blend(colour, palette_[Palette::Rough],
                                  (64 + 19 * roughness) / (isFilled ? 2 : 1));
  }

  /// A cell's walls, or the fine grid round a tile of a drawing.
  void addSides(Cell cell, Colour floor, Paths& walls) const {
    const Maze& maze = pane_->maze();
    const bool isTiled = space_->has(Capability::Tiles);
    for (const Port port : space_->outlineOf(cell) - (isTiled ? PortSet() : maze.passages(cell))) {
      const Segment side = segmentOf(*space_, cell, port);
      const std::string data = "M" + pointText(side.from) + segmentData(side);
      if (!isTiled) walls.add(data, palette_[Palette::Wall], look_.wallPercent() / 100.0);
      if (isTiled && maze.isOpen(cell) && pane_->plan().blueprint.drawing)
        walls.add(data, blend(floor, palette_[Palette::Line], 41), 1 / cellSize_);
    }
  }

  Point halfWay(Cell cell, Port port) const {
    return space_->has(Capability::Regular)
               ? centreOf(*space_, cell) + wayOut(*space_, cell, port) * 0.5
               : segmentOf(*space_, cell, port).middle();
  }

  static std::string lineData(const std::vector<Point>& points) {
    std::string data;
    for (const Point point : points) data += (data.empty() ? "M" : "L") + pointText(point);
    return data;
  }

  /// The rails of a bridge, if a tunnel has been carved beneath it.
  void addRails(Cell cell, double corridor, Paths& rails) const {
    for (const Port port : space_->has(Capability::Planar)
                               ? PortSet()
                               : space_->outlineOf(cell) - space_->ports(cell)) {
      const Cell beside = cellBeside(*space_, cell, port);
      if (beside == kNoCell || !pane_->maze().passages(beside).has(opposite(port))) continue;
      const Segment side = segmentOf(*space_, cell, port);
      const Point inward = (centreOf(*space_, cell) - side.middle()) * (0.9 - corridor);
      rails.line(side.from + inward, side.to + inward, palette_[Palette::Wall], 0.1);
    }
  }

  std::string cells() const {
    const Maze& maze = pane_->maze();
    const Painter painter(*timeline_, *pane_, palette_, lens_);
    const bool isTiled = space_->has(Capability::Tiles);
    const bool inCorridors = look_.style == Style::Corridor && !isTiled;
    const double wall = look_.wallPercent() / 100.0;
    const double corridor =
        (1 - wall) * (space_->has(Capability::Regular) ? 1 : corridorShareOf(*space_));
    Paths ground;
    Paths floors;
    Paths walls;
    Paths dots;
    for (Cell cell = 0; cell < space_->cellCount(); ++cell) {
      if (painter.isOutside(cell)) continue;
      const Paint paint = painter.paint(cell, maze.at(cell));
      const bool isFilled = paint.kind == Paint::Fill;
      const Colour floor =
          roughened(isFilled ? paint.colour : palette_[Palette::Floor], painter, cell, isFilled);
      const Point centre = centreOf(*space_, cell);
      if (paint.kind == Paint::Dot) dots.line(centre, centre, paint.colour, 0.44);
      if (paint.kind == Paint::Arrow)
        dots.line(centre, segmentOf(*space_, cell, maze.at(cell).from()).middle(), paint.colour,
                  0.12);
      for (const Port port : stairsOf(*space_, cell) & maze.passages(cell))
        dots.add(lineData(stairsMark(*space_, cell, port)) + "Z", palette_[Palette::Head]);
      addRails(cell, corridor, walls);
      if (inCorridors) {
        ground.add(polygonOf(cell), palette_[Palette::Wall]);
        if (maze.isOpen(cell) || isFilled) floors.line(centre, centre, floor, corridor);
        for (const Port port : maze.passages(cell))
          floors.line(centre, halfWay(cell, port), floor, corridor);
        continue;
      }
      const Colour closed =
          isTiled ? palette_[Palette::Wall] : blend(floor, palette_[Palette::Wall], 77);
      ground.add(polygonOf(cell), maze.isOpen(cell) || (isFilled && !isTiled) ? floor : closed);
      addSides(cell, floor, walls);
    }
    return ground.markup() + floors.markup() +
           walls.markup(space_->has(Capability::Compass) ? "square" : "round") + dots.markup();
  }

  std::string pathLine() const {
    const bool isSolution = line_.kind == PathLine::Solution;
    Paths paths;
    for (const std::vector<Point>& piece : lineThrough(*space_, line_.cells)) {
      for (std::size_t i = 1; i < piece.size(); ++i)
        paths.line(piece[i - 1], piece[i], palette_[isSolution ? Palette::Path : Palette::Trail],
                   isSolution ? 0.3 : 0.11);
    }
    const LayoutMarks marks(*space_);
    for (std::size_t group = 0; group < marks.groups.size(); ++group) {
      for (const LayoutMarks::Line& mark : marks.groups[group])
        paths.add(lineData(mark), colourOfMarks(*space_, group, palette_), marks.width);
    }
    return paths.markup();
  }

  std::string strokes() const {
    // Haloes come before their lines, so the order of widths is kept.
    std::string text;
    Paths run;
    for (std::size_t i = 0; i < linework_.strokes.size(); ++i) {
      const auto& [ends, width, colour] = linework_.strokes[i];
      if (i > 0 &&
          (colour != linework_.strokes[i - 1].colour || width < linework_.strokes[i - 1].width))
        text += std::exchange(run, {}).markup();
      const auto channel = [&](std::size_t index) {
        return static_cast<Colour>(std::lround(colour[index] * 255)) << (8 * index);
      };
      run.line({ends[0], ends[1]}, {ends[2], ends[3]}, channel(0) | channel(1) | channel(2), width);
    }
    return text + run.markup();
  }

  std::string tree() const {
    Paths branches;
    Paths way;
    const double width = std::clamp(0.44 * lens_.tree->spacing(), 0.9 / cellSize_, 5 / cellSize_);
    for (const auto& [inMaze, inTree, kind] : lens_.tree->branches().first(lens_.tree->count())) {
      const auto depth = static_cast<U32>(std::min(511.0, 512 * inTree[3] / extentOf(*space_).y));
      Colour colour = depth < 256
                          ? blend(palette_[Palette::Early], palette_[Palette::Middle], depth)
                          : blend(palette_[Palette::Middle], palette_[Palette::Late], depth - 256);
      if (kind[0] == 2) colour = blend(palette_[Palette::Ground], colour, 31);
      const bool isOnWay = kind[0] == 1;
      (isOnWay ? way : branches)
          .line({inTree[0], inTree[1]}, {inTree[2], inTree[3]},
                isOnWay ? palette_[Palette::Path] : colour, isOnWay ? 1.7 * width : width);
    }
    return branches.markup() + way.markup();
  }

  std::string markers() const {
    const double radius = std::max(0.4, 4.5 / cellSize_);
    const auto placeOf = [&](Cell cell) {
      return lens_.kind == Lens::Tree ? lens_.tree->placeOf(*space_, cell, 1)
                                      : centreOf(*space_, cell);
    };
    const auto paint = [&](Palette::Role role) {
      return " fill=\"" + paintText(palette_[role]) + "\" stroke=\"" +
             paintText(palette_[Palette::Outline]) + "\" stroke-width=\"" + coordinate(radius / 7) +
             "\"/>";
    };
    const auto disc = [&](Cell cell, double size, Palette::Role role) -> std::string {
      if (cell >= space_->cellCount()) return "";
      return "<circle cx=\"" + coordinate(placeOf(cell).x) + "\" cy=\"" +
             coordinate(placeOf(cell).y) + "\" r=\"" + coordinate(size) + "\"" + paint(role);
    };
    const Tally& tally = pane_->tally();
    std::string head =
        lens_.kind == Lens::None ? disc(tally[Tally::Head], 0.65 * radius, Palette::Head) : "";
    if (!pane_->hasSolver() && lens_.kind != Lens::Flood && lens_.kind != Lens::Tree) return head;
    std::string text = disc(tally[Tally::Start], radius, Palette::Start);
    const Cell first = tally[Tally::Goal];
    for (const Cell goal : pane_->isCarved()
                               ? pane_->goals()
                               : std::span(&first, first < space_->cellCount() ? 1 : 0)) {
      text += "<path d=\"M";
      for (const Point corner : {Point{0, -1}, Point{1, 0}, Point{0, 1}, Point{-1, 0}})
        text += pointText(placeOf(goal) + corner * (1.2 * radius)) + " ";
      text += "Z\"" + paint(Palette::Goal);
    }
    return text + disc(tally[Tally::Robot], radius, Palette::Head) + head;
  }

  std::string labels() const {
    std::string text;
    for (const auto& [centre, height, words, ink] : linework_.labels) {
      // Browsers will not set type as small as a fraction of a unit, so each is scaled down.
      text += "<text transform=\"translate(" + pointText(centre) + ") scale(" +
              coordinate(height / 10) + ")\" y=\"3.6\" fill=\"" + paintText(palette_[ink]) + "\">" +
              replacedAll(replacedAll(words, "&", "&amp;"), "<", "&lt;") + "</text>";
    }
    return "<g font-size=\"10\" font-weight=\"600\" text-anchor=\"middle\" paint-order=\"stroke\" "
           "stroke-linejoin=\"round\" stroke-width=\"2.6\" stroke=\"" +
           paintText(palette_[Palette::Ground]) + "\">" + text + "</g>";
  }

  const Timeline* timeline_;
  const Pane* pane_;
  const Space* space_;
  Appearance look_;
  Palette palette_;
  Lens::View lens_;
  double cellSize_;
  PathLineTracer tracer_;
  PathLine line_;
  Linework linework_;
};

}  // namespace

void addFigureCommands(CommandGroup& group, const Watch& watch) {
  // The markup of a pane that is fitted to a box of this size, in CSS pixels.
  group.addQuery(
      "svg", {"pane", "width", "height"}, [&watch](std::size_t pane, double width, double height) {
        const Timeline& timeline = watch.timeline();
        if (timeline.scene().presentation.isSolid)
          throw InputError("format", "An SVG of the screen is flat. Choose a PNG, or turn 3D off.");
        if (timeline.pane(0).solvedSpace().cellCount() * timeline.paneCount() > kMostCellsInFigure)
          throw InputError("format", "An SVG of the screen holds up to " +
                                         withCommas(kMostCellsInFigure) +
                                         " cells over all panes. Choose a PNG.");
        const Point extent = extentOf(timeline.pane(pane).maze().space());
        const double scale = std::min(width / (extent.x + 1), height / (extent.y + 1));
        const Point corner = (Point{width, height} - extent * scale) * 0.5;
        return "<g transform=\"translate(" + pointText(corner) + ") scale(" + coordinate(scale) +
               ")\">" + PaneFigure(watch, pane, scale).markup() + "</g>";
      });
}

}  // namespace clew
