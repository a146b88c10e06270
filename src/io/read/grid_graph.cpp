#include "io/read/grid_graph.hpp"

#include <algorithm>

#include "io/read/lines.hpp"
#include "runtime/sketches.hpp"
#include "space/geometry.hpp"

namespace clew {
namespace {

struct GraphNode {
  Cell id;
  Place place;
  U32 cost;
  std::optional<Point> centre;
};

struct NodeLinks {
  std::vector<GraphNode> nodes;
  std::vector<std::pair<Cell, Cell>> links;
};

U32 numberAt(const Json& object, const char* name) {
  const Json* value = field(object, name);
  if (value == nullptr || !value->is_number_unsigned() || value->get<std::uint64_t>() >= kMaxCells)
    refuseFile("This graph is not one of Clew's.");
  return value->get<U32>();
}

NodeLinks nodeLinksOf(const Json& json) {
  NodeLinks graph;
  for (const Json& node : json.at("nodes")) {
    const bool hasCentre = node.contains("cx") && node.contains("cy");
    graph.nodes.push_back(
        {numberAt(node, "id"),
         {numberAt(node, "x"), numberAt(node, "y")},
         node.contains("cost") ? static_cast<U32>(readNumber(node["cost"], "cost", 1, 9)) : 1,
         hasCentre ? std::optional(Point{node["cx"], node["cy"]}) : std::nullopt});
  }
  if (graph.nodes.empty()) refuseFile("This graph has no nodes.");
  for (const Json& link : json.at(json.contains("edges") ? "edges" : "links"))
    graph.links.emplace_back(numberAt(link, "source"), numberAt(link, "target"));
  return graph;
}

/// Water is the only way for two tiles side by side not to be joined.
void fillWithWater(Drawing& drawing, const std::vector<PortSet>& passages, Cell start) {
  const Space& space = drawing.space();
  std::vector<bool> seen(space.cellCount());
  for (Cell i = 0; i <= space.cellCount(); ++i) {
    const Cell first = i == 0 ? start : i - 1;
    if (seen[first] || !drawing.isFloor(first)) continue;
    seen[first] = true;
    for (std::vector<Cell> stack{first}; !stack.empty();) {
      const Cell cell = stack.back();
      stack.pop_back();
      for (const Port port : space.ports(cell)) {
        const Cell next = space.neighbour(cell, port);
        if (seen[next] || !drawing.isFloor(next)) continue;
        const bool isWater =
            (drawing.tile(cell) == Drawing::Tile::Water) == passages[cell].has(port);
        drawing.setTile(next, isWater ? Drawing::Tile::Water : Drawing::Tile::Floor);
        seen[next] = true;
        stack.push_back(next);
      }
    }
  }
}

/// Each cell's passages, or nothing if the graph does not lie on that space.
std::optional<std::vector<PortSet>> passagesOn(const Space& space, const NodeLinks& graph,
                                               bool& hasDiagonals) {
  std::vector<bool> isNode(space.cellCount());
  for (const auto& [id, place, cost, centre] : graph.nodes) {
    if (!space.holds(place) || space.cellAt(place) != id ||
        centre.has_value() == space.has(Capability::Compass))
      return std::nullopt;
    if (centre && lengthOf(*centre - centreOf(space, id)) > 0.01) return std::nullopt;
    isNode[id] = true;
  }
  std::vector<PortSet> passages(space.cellCount());
  for (const auto& [from, to] : graph.links) {
    if (std::max(from, to) >= space.cellCount() || !isNode[from] || !isNode[to])
      return std::nullopt;
    const PortSet ports = space.portsWhere(from, [to](Cell other) { return other == to; });
    if (!ports.empty()) {
      passages[from].addIf(true, ports.first());
      passages[to].addIf(true, space.back(from, ports.first()));
      continue;
    }
    const auto [one, other] = std::pair{space.placeOf(from), space.placeOf(to)};
    const auto areNext = [](U32 a, U32 b) { return a + 1 == b || b + 1 == a; };
    if (!space.has(Capability::Tiles) || !areNext(one.x, other.x) || !areNext(one.y, other.y))
      return std::nullopt;
    hasDiagonals = true;
  }
  return passages;
}

std::optional<Scene> sceneOn(Shape shape, Size size, const NodeLinks& graph, const Json& json) {
  const ShapeInfo& info = infoOf(shape);
  if (size.width < info.smallest.width || size.height < info.smallest.height ||
      std::max(size.width, size.height) > kMaxCells ||
      (info.has(Capability::Rings) && size.height > 4096) ||
      Grid{shape, size}.cellCount() > kMaxCells)
    return std::nullopt;
  Drawing drawing(shape, size);
  const Space& space = drawing.space();
  bool hasDiagonals = false;
  const std::optional<std::vector<PortSet>> passages = passagesOn(space, graph, hasDiagonals);
  const Cell start = json.contains("start") ? numberAt(json, "start") : graph.nodes.front().id;
  const Cell goal = json.contains("goal") ? numberAt(json, "goal") : graph.nodes.back().id;
  if (!passages || std::max(start, goal) >= space.cellCount()) return std::nullopt;

  for (Cell cell = 0; cell < space.cellCount(); ++cell)
    drawing.isTiled() ? drawing.setTile(cell, Drawing::Tile::Rock) : drawing.setOutside(cell, true);
  for (const GraphNode& node : graph.nodes) {
    drawing.isTiled() ? drawing.setTile(node.id, Drawing::Tile::Floor)
                      : drawing.setOutside(node.id, false);
    drawing.setTerrain(node.id, node.cost);
  }
  if (drawing.isTiled()) fillWithWater(drawing, *passages, start);
  for (Cell cell = 0; cell < space.cellCount() && !drawing.isTiled(); ++cell) {
    for (const Port port : drawing.portsInside(cell))
      drawing.setWall(cell, port, !(*passages)[cell].has(port));
  }
  Scene scene = sceneOf({std::move(drawing), start, goal});
  scene.blueprint.diagonals = hasDiagonals;
  return scene;
}

/// Older files do not name their grid, so each that their nodes allow is tried.
std::vector<std::pair<Shape, Size>> gridsFor(const NodeLinks& graph, const Json& json) {
  if (const Json* about = field(json, "graph"); about != nullptr && about->contains("shape")) {
    const std::vector<std::uint32_t> sides = sidesIn(textOf(about->at("size")));
    if (sides.empty()) return {};
    const Shape shape =
        kShapes[readChoice(about->at("shape"), "file", "shape", idsOf(kShapes))].shape;
    if (!infoOf(shape).has(Capability::Regular)) return {};
    return {{shape, {sides.front(), sides.back()}}};
  }
  const GraphNode last = std::ranges::max(graph.nodes, {}, &GraphNode::id);
  const auto [x, y] = last.place;
  const Size size{y == 0 ? x + 1 : (last.id - x) / y, y + 1};
  // Tiles have rock among them, and are joined wherever they touch. Their border is as deep below
  // as above.
  std::vector<Cell> ids;
  ids.reserve(graph.nodes.size());
  for (const GraphNode& node : graph.nodes) ids.push_back(node.id);
  std::ranges::sort(ids);
  std::size_t touching = 0;
  for (const GraphNode& node : graph.nodes) {
    touching +=
        node.place.x + 1 < size.width && std::ranges::binary_search(ids, node.id + 1) ? 1U : 0U;
    touching += std::ranges::binary_search(ids, node.id + size.width) ? 1U : 0U;
  }
  const U32 border = std::ranges::min(graph.nodes, {}, &GraphNode::id).place.y;
  const bool isTiled = touching <= graph.links.size() &&
                       graph.nodes.size() < std::uint64_t{size.width} * (size.height + border);
  return {
      {isTiled ? Shape::Tile : Shape::Square, {size.width, size.height + (isTiled ? border : 0)}},
      {Shape::Hex, size},
      {Shape::Triangle, size},
      {Shape::Polar, {size.height, size.height}}};
}

}  // namespace

std::optional<Scene> sceneOfGridGraph(const Json& json) try {
  const NodeLinks graph = nodeLinksOf(json);
  for (const auto& [shape, size] : gridsFor(graph, json)) {
    if (std::optional<Scene> scene = sceneOn(shape, size, graph, json)) return scene;
  }
  return std::nullopt;
} catch (const Json::exception&) {
  return std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace clew
