#include "space/grid.hpp"

#include <algorithm>

#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

bool hasRings(const Grid& grid) {
  return grid.shape == Shape::Polar || grid.shape == Shape::Sphere;
}

}  // namespace

Grid Grid::of(const SharedGraph& graph) {
  return {.shape = graph->isDirected ? Shape::Digraph : Shape::Graph,
          .size = {static_cast<std::uint32_t>(graph->nodes.size()), 1},
          .key = graph->hash,
          .graph = graph};
}

std::uint32_t Grid::rowLength(std::uint32_t row) const {
  return hasRings(*this) ? lengthOfRing(row % size.height) : size.width;
}

std::uint64_t Grid::cellCount() const {
  const std::uint64_t inLayer =
      hasRings(*this) ? cellsInRings(size.height) : std::uint64_t{size.width} * size.height;
  return std::min(inLayer, std::uint64_t{1} << 48) * layerCount();
}

}  // namespace clew
