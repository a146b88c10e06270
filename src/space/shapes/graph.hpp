#pragma once

#include <cstdint>
#include <span>

#include "space/space.hpp"

namespace clew {

/// Where a node lies, in any unit.
struct GraphNode {
  std::uint16_t x;
  std::uint16_t y;
};

struct GraphEdge {
  Cell from;
  Cell to;
  std::uint32_t cost = 1;
};

/// A space whose cells are these nodes. Each node's ports are numbered in the order of its edges.
/// Throws an InputError for an edge that cannot be held.
Space spaceOfGraph(std::span<const GraphNode> nodes, std::span<const GraphEdge> edges);

}  // namespace clew
