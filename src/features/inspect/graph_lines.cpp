#include "features/inspect/graph_lines.hpp"

#include <algorithm>

#include "algorithms/generate/registry.hpp"
#include "features/inspect/dot_grid.hpp"
#include "runtime/gauge.hpp"
#include "runtime/narration.hpp"
#include "space/node_labels.hpp"

namespace clew {
namespace {

// The least size of a unit of the plane, in CSS pixels, at which each can be made out.
constexpr double kLeastForNodes = 4;
constexpr double kLeastForWords = 8;
constexpr double kLeastForWholeSums = 22;
/// In a graph with more edges, those under so many CSS pixels long are drawn as dots.
constexpr std::size_t kMostPlainEdges = 40'000;
constexpr double kShortestStroke = 3;

class GraphDrawer {
 public:
  explicit GraphDrawer(const Linework::Request& request)
      : request_(request),
        maze_(&request.pane->maze()),
        space_(&maze_->space()),
        graph_(space_->graph()),
        near_{request.visible.origin - Point{4, 4}, request.visible.size + Point{8, 8}},
        width_(std::max(hasNodes_ ? 0.11 : 0.4, unitsIn(1.1))),
        plain_(blend(colour(Palette::Floor), colour(Palette::Line), 100)) {
    nodes_.reserve(space_->cellCount());
    for (Cell node = 0; node < space_->cellCount(); ++node)
      nodes_.push_back(
          {space_->embedding().centreOf({node, 0}), request.painter->paint(node, maze_->at(node))});
  }

  Linework draw() {
    drawEdges();
    drawPathLine();
    drawNodes();
    if (request_.cellSize >= kLeastForWords) write();
    if (graph_->kind == Graph::Streets) {
      const Point corner = request_.visible.end();
      const double height = unitsIn(11);
      work_.labels.push_back(
          {corner - Point{widthOfText(kStreetsCredit, height) / 2 + unitsIn(4), height}, height,
           kStreetsCredit, Palette::Line});
    }
    return std::move(work_);
  }

 private:
  struct Node {
    Point at;
    Paint paint;
  };

  double unitsIn(double pixels) const { return pixels / request_.cellSize; }
  Colour colour(Palette::Role role) const { return (*request_.palette)[role]; }
  void add(Point from, Point to, double width, Colour ink) {
    work_.strokes.push_back(Linework::Stroke::between(from, to, width, ink));
  }
  bool isInView(const Graph::Edge& edge) const {
    const Point from = nodes_[edge.from].at;
    const Point to = nodes_[edge.to].at;
    return std::max(from.x, to.x) >= near_.origin.x && std::min(from.x, to.x) <= near_.end().x &&
           std::max(from.y, to.y) >= near_.origin.y && std::min(from.y, to.y) <= near_.end().y;
  }
  bool cameFrom(Cell node, Cell other) const {
    return maze_->at(node).hasFrom() && space_->neighbour(node, maze_->at(node).from()) == other;
  }

  /// Between nodes, only the search's own tree is coloured. Streets fill up like a flood.
  std::optional<Colour> fillOf(const Graph::Edge& edge) const {
    const Paint from = nodes_[edge.from].paint;
    const Paint to = nodes_[edge.to].paint;
    if (from.kind == Paint::Plain || to.kind == Paint::Plain) return std::nullopt;
    const bool areFilled = from.kind == Paint::Fill && to.kind == Paint::Fill;
    if (areFilled &&
        (!hasNodes_ || !(maze_->at(edge.from).hasFrom() || maze_->at(edge.to).hasFrom())))
      return to.colour;
    if (cameFrom(edge.to, edge.from))
      return to.kind == Paint::Fill ? to.colour : blend(to.colour, plain_, 128);
    if (cameFrom(edge.from, edge.to))
      return from.kind == Paint::Fill ? from.colour : blend(from.colour, plain_, 128);
    return std::nullopt;
  }

  void drawArrowhead(Point from, Point to, Colour ink) {
    if (request_.cellSize < kLeastForNodes) return;
    const std::vector<Point> head = arrowheadOn(from, to);
    for (const Point end : {head.front(), head.back()})
      add(end, head[1], hasNodes_ ? width_ : 0.14, hasNodes_ ? ink : colour(Palette::Line));
  }

  void drawEdges() {
    const Colour closed = blend(colour(Palette::Ground), plain_, 70);
    const bool isGiven =
        request_.pane->isCarved() && request_.pane->plan().generator.algorithm == &asDrawn();
    std::vector<Point> crosses;
    std::optional<DotGrid> dots;
    if (graph_->edges.size() > kMostPlainEdges && request_.cellSize < kLeastForNodes)
      dots.emplace(request_.visible, unitsIn(1));
    for (const Graph::Edge& edge : graph_->edges) {
      if (!isInView(edge)) continue;
      const Point from = nodes_[edge.from].at;
      const Point to = nodes_[edge.to].at;
      const auto [back, port] =
          std::pair{space_->towards(edge.to, edge.from), space_->towards(edge.from, edge.to)};
      const bool isOpen = maze_->passages(edge.from).has(port);
      const std::optional<Colour> fill = isOpen ? fillOf(edge) : std::nullopt;
      const Colour ink = fill.value_or(isOpen ? plain_ : closed);
      if (dots && lengthOf(to - from) < unitsIn(kShortestStroke)) {
        for (const double share : {0.0, 0.33, 0.67, 1.0})
          dots->put(from + (to - from) * share, ink, fill.has_value());
      } else {
        add(from, to, width_ * (fill ? 1.7 : 1), ink);
      }
      if (isOpen && !maze_->passages(edge.to).has(back)) drawArrowhead(from, to, ink);
      if (!isOpen && isGiven) crosses.push_back(from + (to - from) * (hasNodes_ ? 0.3 : 0.5));
    }
    if (dots) dots->appendTo(work_.strokes);
    const double reach = std::max(0.26, unitsIn(3.5));
    for (const Point middle : crosses) {
      for (const Point arm : {Point{reach, reach}, Point{reach, -reach}})
        add(middle - arm, middle + arm, 0.5 * reach, colour(Palette::Frontier));
    }
  }

  void drawPathLine() {
    const auto [cells, kind] = request_.pathLine;
    const bool isSolution = kind == PathLine::Solution;
    const double width =
        isSolution ? std::max(2.3 * width_, unitsIn(3.2)) : std::max(0.7 * width_, unitsIn(1.6));
    for (std::size_t i = 1; i < cells.size(); ++i)
      add(nodes_[cells[i - 1]].at, nodes_[cells[i]].at, width,
          colour(isSolution ? Palette::Path : Palette::Trail));
  }

  void drawNodes() {
    for (Cell node = 0; node < nodes_.size(); ++node) {
      const auto [at, paint] = nodes_[node];
      if (!near_.contains(at) || (!hasNodes_ && paint.kind != Paint::Dot)) continue;
      if (hasNodes_) {
        add(at, at, 2 * kNodeRadius,
            paint.kind == Paint::Plain && !maze_->isOpen(node) ? colour(Palette::Faint) : plain_);
        add(at, at, 2 * (kNodeRadius - std::max(0.07, unitsIn(1))),
            paint.kind == Paint::Fill ? paint.colour : colour(Palette::Ground));
      }
      if (paint.kind == Paint::Dot) add(at, at, std::max(0.48, unitsIn(3.5)), paint.colour);
    }
  }

  std::string figuresOn(Cell node, Gauge& gauge) const {
    if (request_.flood != nullptr)
      return request_.flood->has(node) ? std::to_string(request_.flood->depth(node)) : "";
    if (request_.commentary != nullptr) {
      if (std::string label = request_.commentary->remarkOn(node, false).label; !label.empty())
        return label;
    }
    const Figures figures = gauge.of(node);
    if (figures.g && figures.h && figures.f)
      return (request_.cellSize >= kLeastForWholeSums ? sumText(figures, "") + "=" : "f ") +
             figureText(*figures.f);
    if (figures.h) return "h " + figureText(*figures.h);
    return figures.g ? "g " + figureText(*figures.g) : "";
  }

  /// Streets have their lengths and figures only if a layer asks for them.
  void write() {
    const bool isStreets = graph_->kind == Graph::Streets;
    const double height = std::clamp(0.44, unitsIn(9.5), unitsIn(15));
    for (const Graph::Edge& edge : graph_->edges) {
      const Point middle = (nodes_[edge.from].at + nodes_[edge.to].at) * 0.5;
      if ((request_.layers.has(Layer::Costs) || (graph_->hasCosts && !isStreets)) &&
          near_.contains(middle))
        work_.labels.push_back({middle, 0.88 * height, costText(*graph_, edge), Palette::Line});
    }
    if (isStreets && !request_.layers.has(Layer::Numbers)) return;
    Gauge gauge(*request_.pane);
    LabelPlacer placer(*space_);
    const bool hasFigures = request_.pane->hasSolver();
    for (Cell node = 0; node < nodes_.size(); ++node) {
      if (!near_.contains(nodes_[node].at)) continue;
      const std::string name = isStreets ? "" : graph_->nodes[node].name;
      // The block has room for any figures, so that a name stays where it is.
      const double room =
          hasFigures ? height * (request_.cellSize >= kLeastForWholeSums ? 5.6 : 2.6) : 0;
      const Point middle = placer.beside(
          node, {std::max(widthOfText(name, height), room), height * (hasFigures ? 2.1 : 1)});
      const Point half{0, hasFigures ? 0.55 * height : 0};
      work_.labels.push_back({middle - half, height, name, Palette::Head});
      const Paint paint = nodes_[node].paint;
      const Palette::Role known = paint.kind == Paint::Plain ? Palette::Line : Palette::Early;
      work_.labels.push_back({middle + half, 0.86 * height, figuresOn(node, gauge),
                              paint.kind == Paint::Dot ? Palette::Frontier : known});
    }
  }

  Linework::Request request_;
  const Maze* maze_;
  const Space* space_;
  const Graph* graph_;
  Box near_;
  bool hasNodes_ = graph_->kind != Graph::Streets && request_.cellSize >= kLeastForNodes;
  double width_;
  Colour plain_;
  std::vector<Node> nodes_;
  Linework work_;
};

}  // namespace

Linework drawGraph(const Linework::Request& request) { return GraphDrawer(request).draw(); }

}  // namespace clew
