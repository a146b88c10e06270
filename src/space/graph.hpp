#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "space/cell.hpp"

namespace clew {

/// Named nodes, and edges with costs. A scene's graph has passed checkedGraph(), and never changes.
struct Graph {
  static constexpr std::uint32_t kMostNodes = 500'000;
  static constexpr std::size_t kLongestName = 100;
  /// In parts. Ten times any way's cost must fit a word, for A* with a weight in tenths.
  static constexpr std::uint64_t kMostCostInAll = 400'000'000;
  static constexpr std::uint32_t kFarthestPlace = 1 << 30;
  /// In place of an estimate or a cost.
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};

  enum Kind : std::uint8_t {
    /// The straight line between two nodes says how far apart they are.
    Placed,
    /// Its places are only for drawing it.
    LaidOut,
    /// It is placed, its costs are metres, and it is from OpenStreetMap.
    Streets,
  };

  struct Node {
    std::string name;
    /// From the top left, in any unit.
    std::uint32_t x = 0;
    std::uint32_t y = 0;
    /// Its own h, which is towards the graph's own goal.
    std::uint32_t estimate = kNone;
  };

  struct Edge {
    Cell from;
    Cell to;
    std::uint32_t cost;
    /// kNone if it leads only one way.
    std::uint32_t costBack;
  };

  Kind kind = Placed;
  /// Costs and estimates are whole numbers, of which so many make 1.
  std::uint32_t parts = 1;
  std::vector<Node> nodes = {};
  std::vector<Edge> edges = {};
  Cell start = 0;
  Cell goal = 0;

  // These follow from the rest.
  /// Packed, as a scene's field `drawing` has it. It is empty for the map of Romania.
  std::string text = {};
  std::uint64_t hash = 0;
  /// How many separate parts it is in, whichever way its edges lead.
  std::uint32_t pieces = 0;
  bool isDirected = false;
  /// Whether some edge does not cost 1.
  bool hasCosts = false;
  bool hasFreeEdge = false;
};

/// A graph or none. Copies share it, and two are equal if their contents are.
struct SharedGraph : std::shared_ptr<const Graph> {
  bool operator==(const SharedGraph& other) const {
    return get() != nullptr && other.get() != nullptr ? get()->hash == other->hash
                                                      : get() == other.get();
  }
};

}  // namespace clew
