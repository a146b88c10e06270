#include "io/write/graph_json.hpp"

#include <string>
#include <utility>

#include "space/geometry.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

void writeNode(std::ostream& out, const Space& space, const Costs& costs, Cell cell) {
  const Place place = space.placeOf(cell);
  out << R"({"id":)" << cell << R"(,"x":)" << place.x << R"(,"y":)" << place.y;
  if (!space.has(Capability::Compass)) {
    const Point centre = centreOf(space, cell);
    out << R"(,"cx":)" << std::to_string(centre.x) << R"(,"cy":)" << std::to_string(centre.y);
  }
  if (costs.hasTerrain()) out << R"(,"cost":)" << costs.terrainAt(cell);
  out << '}';
}

}  // namespace

void writeGraphJson(std::ostream& out, const Maze& maze, const Costs& costs, Cell start, Cell goal,
                    std::span<const Cell> solution) {
  const Space& space = maze.space();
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
