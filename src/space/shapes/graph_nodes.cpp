// Any graph, as flat tables with a row for each node. Each node's ports are numbered in the order
// of its edges.

#include <algorithm>
#include <cmath>
#include <ranges>

#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

class GraphNodes final : public Tiling {
 public:
  explicit GraphNodes(const Grid& grid) : Tiling(grid), graph_(this->grid().graph.get()) {
    PortTables& tables = tablesToFill();
    std::fill_n(tables.ports.get(), cellCount(), std::uint8_t{0});
    tables.links.resize(cellCount());
    tables.costs.resize(std::size_t{cellCount()} * kPortCount);
    tables.waysOut.resize(cellCount());
    places_.reserve(cellCount());
    for (const Graph::Node& node : graph_->nodes) {
      places_.push_back({1.0 * node.x, 1.0 * node.y});
      farthest_ = {std::max(farthest_.x, places_.back().x),
                   std::max(farthest_.y, places_.back().y)};
    }
    scale_ = kUsualEdge / usualLength();
  }

  bool prepareSome() override {
    constexpr std::size_t kEdgesAtOnce = 16'384;
    const std::size_t end = std::min(added_ + kEdgesAtOnce, graph_->edges.size());
    while (added_ < end) add(graph_->edges[added_++]);
    if (added_ == graph_->edges.size() && tables().estimates.empty()) addEstimates();
    return added_ == graph_->edges.size();
  }

  PortSet outlineOf(Place place) const override { return portsOf(place.x); }
  /// The straight line, at the cost of the edge that goes furthest for its own. Products and square
  /// roots are rounded alike on every machine. The nudge keeps a whole result from falling short.
  std::uint32_t distance(Place from, Place to) const override {
    const double cost = graph_->kind == Graph::LaidOut ? 0 : apart(from.x, to.x) * costPerLength_;
    return static_cast<std::uint32_t>(std::min<double>(cost + 1e-6, Graph::kMostCostInAll));
  }

  Point extent() const override { return farthest_ * scale_ + kMargin * 2; }
  Point centreOf(Place place) const override { return places_[place.x] * scale_ + kMargin; }
  /// A gate of unit width, half way along the edge.
  Segment segmentOf(Place place, Port port) const override {
    const Point here = centreOf(place);
    const Point way =
        centreOf({place.x + tables().links[place.x].offsets[indexOf(port)], 0}) - here;
    const Point half = rightOf(way) * (0.5 / std::max(lengthOf(way), 1.0));
    return {here + way * 0.5 - half, here + way * 0.5 + half};
  }
  Spot spotUnder(Point point) const override {
    const Point at = (point - kMargin) * (1 / scale_);
    const auto nearest = std::ranges::min_element(
        places_, {}, [&](Point place) { return dotOf(place - at, place - at); });
    return {static_cast<int>(nearest - places_.begin()), 0, boxOf(0).contains(point)};
  }

 private:
  /// These leave room for names and costs beside a node that is as large as a cell's marker.
  static constexpr double kUsualEdge = 3.6;
  static constexpr Point kMargin{1.6, 1.3};

  PortSet portsOf(Cell node) const { return PortSet::fromBits(tables().ports[node]); }
  double apart(Cell from, Cell to) const {
    const Point way = places_[from] - places_[to];
    return std::sqrt(dotOf(way, way));
  }

  /// About the median edge's, but not so short that a far node leaves the rest a speck.
  double usualLength() const {
    constexpr std::size_t kSamples = 500;
    constexpr double kMostEdgesAcross = 20'000;
    std::vector<double> lengths;
    for (std::size_t i = 0; i < graph_->edges.size(); i += 1 + graph_->edges.size() / kSamples)
      lengths.push_back(apart(graph_->edges[i].from, graph_->edges[i].to));
    std::ranges::sort(lengths);
    return std::max({lengths[lengths.size() / 2], lengthOf(farthest_) / kMostEdgesAcross, 1e-3});
  }

  void add(const Graph::Edge& edge) {
    const Side near{edge.from, static_cast<Port>(portsOf(edge.from).size())};
    const Side far{edge.to, static_cast<Port>(portsOf(edge.to).size())};
    PortTables& tables = tablesToFill();
    const auto join = [&](Side own, Side other, std::uint32_t cost) {
      const auto bit = static_cast<std::uint8_t>(PortSet{own.port}.bits());
      tables.ports[own.cell] |= bit;
      if (cost != Graph::kNone) tables.waysOut[own.cell] |= bit;
      tables.links[own.cell].offsets[indexOf(own.port)] = other.cell - own.cell;
      tables.links[own.cell].backs[indexOf(own.port)] = other.port;
      // A generator may carve a passage against an edge.
      tables.costs[own.cell * kPortCount + indexOf(own.port)] =
          cost == Graph::kNone ? edge.cost : cost;
    };
    join(near, far, edge.cost);
    join(far, near, edge.costBack);
    tables.links[near.cell].owned.add(near.port);
    if (const double length = apart(edge.from, edge.to); length > 0)
      costPerLength_ = std::min(costPerLength_, std::min(edge.cost, edge.costBack) / length);
  }

  void addEstimates() {
    if (std::ranges::all_of(graph_->nodes,
                            [](auto& node) { return node.estimate == Graph::kNone; }))
      return;
    for (Cell node = 0; node < cellCount(); ++node) {
      const std::uint32_t own = graph_->nodes[node].estimate;
      tablesToFill().estimates.push_back(
          own != Graph::kNone ? own : distance({node, 0}, {graph_->goal, 0}));
    }
  }

  const Graph* graph_;
  /// A copy, which is quicker to read than the nodes.
  std::vector<Point> places_;
  Point farthest_{};
  double scale_ = 1;
  double costPerLength_ = Graph::kMostCostInAll;
  std::size_t added_ = 0;
};

}  // namespace

std::shared_ptr<Tiling> makeGraphNodes(const Grid& grid) {
  return std::make_shared<GraphNodes>(grid);
}

}  // namespace clew
