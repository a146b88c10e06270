#include "io/write/graph_json.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/json.hpp"
#include "space/geometry.hpp"
#include "space/node_labels.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

void writeNode(std::ostream& out, const Space& space, const Costs& costs, Cell cell) {
  const Place place = space.placeOf(cell);
  out << R"({"id":)" << cell << R"(,"x":)" << place.x << R"(,"y":)"
      << place.y % space.size().height;
  if (space.grid().layerCount() > 1) out << R"(,"z":)" << place.y / space.size().height;
  if (!space.has(Capability::Compass)) {
    const Point centre = centreOf(space, cell);
    out << R"(,"cx":)" << std::to_string(centre.x) << R"(,"cy":)" << std::to_string(centre.y);
  }
  if (costs.hasTerrain()) out << R"(,"cost":)" << costs.terrainAt(cell);
  out << '}';
}

/// With its own names, places and costs.
void writeNamedGraph(std::ostream& out, const Maze& maze, const Costs& costs, Cell start, Cell goal,
                     std::span<const Cell> solution) {
  const Space& space = maze.space();
  const Graph& graph = *space.graph();
  const auto name = [&](Cell node) { return dumpJson(graph.nodes[node].name); };
  const auto number = [&](U32 parts) {
    return dumpJson(numberOf(parts, static_cast<int>(graph.parts)));
  };
  const bool isDirected =
      std::ranges::any_of(graph.edges, [](auto& edge) { return edge.cost != edge.costBack; });
  out << R"({"directed":)" << (isDirected ? "true" : "false") << R"(,"multigraph":false,"graph":{)";
  if (graph.kind == Graph::Streets) out << R"("attribution":")" << kStreetsCredit << '"';
  out << R"(},"nodes":[)";
  for (Cell node = 0; node < space.cellCount(); ++node) {
    const auto& [id, x, y, estimate] = graph.nodes[node];
    out << (node > 0 ? "," : "") << R"({"id":)" << name(node);
    if (graph.kind != Graph::LaidOut) out << R"(,"x":)" << x << R"(,"y":)" << y;
    if (estimate != Graph::kNone && goal == graph.goal) out << R"(,"h":)" << number(estimate);
    out << '}';
  }
  out << R"(],"links":[)";
  const char* separator = "";
  for (const Graph::Edge& edge : graph.edges) {
    const Move there = space.between(edge.from, edge.to);
    for (const Move move : {there, space.reversed(there)}) {
      if (!maze.passages(move.from).has(move.port) || (!isDirected && move.from != there.from))
        continue;
      out << std::exchange(separator, ",") << R"({"source":)" << name(move.from) << R"(,"target":)"
          << name(move.to) << R"(,"weight":)" << number(costs.of(move)) << '}';
    }
  }
  if (!solution.empty()) out << R"(],"path":[)";
  separator = "";
  for (const Cell node : solution) out << std::exchange(separator, ",") << name(node);
  out << R"(],"start":)" << name(start) << R"(,"goal":)" << name(goal) << R"(,"hash":")"
      << maze.hash() << "\"}\n";
}

}  // namespace

void writeGraphJson(std::ostream& out, const Maze& maze, const Costs& costs, Cell start, Cell goal,
                    std::span<const Cell> solution) {
  const Space& space = maze.space();
  if (space.graph() != nullptr) return writeNamedGraph(out, maze, costs, start, goal, solution);
  out << R"({"directed":false,"multigraph":false,"graph":{"shape":")" << space.info().id
      << R"(","size":")" << sizeText(space.shape(), space.size()) << R"("},"nodes":[)";
  const char* separator = "";
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    if (!maze.isOpen(cell)) continue;
    out << std::exchange(separator, ",");
    writeNode(out, space, costs, cell);
  }
  out << R"(],"links":[)";
  separator = "";
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    for (const Port port : maze.passages(cell)) {
      const Cell other = space.neighbour(cell, port);
      if (other < cell) continue;
      out << std::exchange(separator, ",") << R"({"source":)" << cell << R"(,"target":)" << other
          << '}';
    }
  }
  if (!solution.empty()) out << R"(],"path":[)";
  separator = "";
  for (const Cell cell : solution) out << std::exchange(separator, ",") << cell;
  out << R"(],"start":)" << start << R"(,"goal":)" << goal << R"(,"hash":")" << maze.hash()
      << "\"}\n";
}

}  // namespace clew
