#include "support/graphs.hpp"

#include "base/random.hpp"

namespace clew::test {

SharedGraph tangle(int seed, bool isDirected) {
  constexpr Cell kColumns = 9;
  constexpr Cell kRows = 7;
  Random random(std::to_string(seed), Stream::Space);
  clew::Graph graph{.parts = 10, .goal = kColumns * kRows - 1};
  const auto join = [&](Cell from, Cell to, bool mayBeOneWay) {
    const std::uint32_t cost = 5 * (2 + random.below(4));
    const std::uint32_t back = isDirected ? cost + 5 * random.below(2) : cost;
    const bool isOneWay = isDirected && mayBeOneWay && random.below(4) > 0;
    if (random.coin()) std::swap(from, to);
    graph.edges.push_back({from, to, cost, isOneWay ? clew::Graph::kNone : back});
  };
  for (Cell node = 0; node < kColumns * kRows; ++node) {
    const Cell x = node % kColumns;
    const Cell y = node / kColumns;
    graph.nodes.push_back({std::to_string(x) + "," + std::to_string(y), 20 * x + random.below(9),
                           20 * y + random.below(9)});
    if (x > 0) join(node - 1, node, y > 0);
    if (y > 0) join(node - kColumns, node, false);
    const bool isHub = x == 4 && y == 4;
    if (x == 0 || y == 0 || (!isHub && (y != 1 || random.coin()))) continue;
    join(node - kColumns - 1, node, true);
    join(node - kColumns, node - 1, true);
    for (const Cell corner : {node - kColumns + 1, node + kColumns - 1, node + kColumns + 1}) {
      if (isHub) join(corner, node, true);
    }
  }
  return checkedGraph(std::move(graph));
}

}  // namespace clew::test
