// Any graph, as flat tables with a row for each node.

#include "space/shapes/graph.hpp"

#include <algorithm>
#include <ranges>
#include <string>

#include "base/input_error.hpp"
#include "base/whole_root.hpp"

namespace clew {
namespace {

/// A way along every edge must still fit a word on the roughest terrain.
constexpr std::uint64_t kMostCostInAll = 400'000'000;

class Graph final : public Tiling {
 public:
  Graph(std::span<const GraphNode> nodes, std::span<const GraphEdge> edges)
      : Tiling(Shape::Graph, {static_cast<std::uint32_t>(nodes.size()), 1}, nodes.size()),
        nodes_(nodes.begin(), nodes.end()) {
    PortTables& tables = tablesToFill();
    std::fill_n(tables.ports.get(), cellCount(), std::uint8_t{0});
    tables.links.resize(cellCount());
    tables.costs.resize(nodes.size() * kPortCount);
    for (const GraphEdge& edge : edges) add(edge);
  }

  bool prepareSome() override { return true; }
  PortSet outlineOf(Place place) const override { return portsOf(place.x); }
  /// The straight line, at the pace of the edge that goes furthest for its cost.
  std::uint32_t distance(Place from, Place to) const override {
    return static_cast<std::uint32_t>(wholeRoot(squaredLength(from.x, to.x)) / longestPerCost_);
  }

  Point extent() const override {
    return {std::ranges::max(nodes_, {}, &GraphNode::x).x + 1.0,
            std::ranges::max(nodes_, {}, &GraphNode::y).y + 1.0};
  }
  Point centreOf(Place place) const override {
    return {nodes_[place.x].x + 0.5, nodes_[place.x].y + 0.5};
  }
  /// A gate of unit width, half way along the edge.
  Segment segmentOf(Place place, Port port) const override {
    const Point here = centreOf(place);
    const Point way =
        centreOf({place.x + tables().links[place.x].offsets[indexOf(port)], 0}) - here;
    const Point half = rightOf(way) * (0.5 / std::max(lengthOf(way), 1.0));
    return {here + way * 0.5 - half, here + way * 0.5 + half};
  }
  Spot spotUnder(Point point) const override {
    const auto away = [&](Cell node) { return lengthOf(centreOf({node, 0}) - point); };
    return {static_cast<int>(std::ranges::min(std::views::iota(Cell{0}, cellCount()), {}, away)),
            0};
  }

 private:
  PortSet portsOf(Cell node) const { return PortSet::fromBits(tables().ports[node]); }
  std::uint64_t squaredLength(Cell from, Cell to) const {
    const std::int64_t dx = nodes_[from].x - nodes_[to].x;
    const std::int64_t dy = nodes_[from].y - nodes_[to].y;
    return static_cast<std::uint64_t>(dx * dx + dy * dy);
  }

  void check(const GraphEdge& edge) const {
    const auto refuse = [&](const std::string& why) {
      throw InputError("", "The edge from " + std::to_string(edge.from) + " to " +
                               std::to_string(edge.to) + " " + why + ".");
    };
    if (std::max(edge.from, edge.to) >= cellCount()) refuse("names a node that is not there");
    if (edge.from == edge.to) refuse("joins a node to itself");
    if (edge.cost == 0) refuse("costs nothing");
    if (costInAll_ + edge.cost > kMostCostInAll) refuse("makes the graph too costly in all");
    for (const Port port : portsOf(edge.from)) {
      if (edge.from + tables().links[edge.from].offsets[indexOf(port)] == edge.to)
        refuse("is there twice");
    }
    if (std::max(portsOf(edge.from).size(), portsOf(edge.to).size()) == kPortCount)
      refuse("gives a node more than " + std::to_string(kPortCount) + " edges");
  }

  void add(const GraphEdge& edge) {
    check(edge);
    const Side near{edge.from, static_cast<Port>(portsOf(edge.from).size())};
    const Side far{edge.to, static_cast<Port>(portsOf(edge.to).size())};
    PortTables& tables = tablesToFill();
    for (const auto& [own, other] : {std::pair{near, far}, {far, near}}) {
      tables.ports[own.cell] |= static_cast<std::uint8_t>(PortSet{own.port}.bits());
      tables.links[own.cell].offsets[indexOf(own.port)] = other.cell - own.cell;
      tables.links[own.cell].backs[indexOf(own.port)] = other.port;
      tables.costs[own.cell * kPortCount + indexOf(own.port)] = edge.cost;
    }
    tables.links[near.cell].owned.add(near.port);
    costInAll_ += edge.cost;
    longestPerCost_ =
        std::max(longestPerCost_, wholeRoot(squaredLength(edge.from, edge.to)) / edge.cost + 1);
  }

  std::vector<GraphNode> nodes_;
  std::uint64_t costInAll_ = 0;
  /// Rounded up.
  std::uint64_t longestPerCost_ = 1;
};

}  // namespace

Space spaceOfGraph(std::span<const GraphNode> nodes, std::span<const GraphEdge> edges) {
  if (nodes.empty() || nodes.size() > kMaxCells)
    throw InputError("", "A graph must have from 1 to " + std::to_string(kMaxCells) + " nodes.");
  return Space(std::make_shared<Graph>(nodes, edges));
}

}  // namespace clew
