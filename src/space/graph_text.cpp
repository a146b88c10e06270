#include "space/graph_text.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>
#include <utility>

#include "base/input_error.hpp"
#include "base/packing.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "space/port.hpp"
#include "space/romania.hpp"
#include "space/shape.hpp"

namespace clew {
namespace {

using Word = std::uint32_t;
using Column = std::vector<Word>;

constexpr Word kMostParts = 1'000'000;

[[noreturn]] void refuseGraph() {
  throw InputError("drawing", "The graph holds values that mean nothing.");
}

/// Small differences either way become small numbers.
Word differenceOf(Word value, Word from) {
  return (value - from) << 1 ^ (0 - ((value - from) >> 31));
}
Word withDifference(Word from, Word difference) {
  return from + (difference >> 1 ^ (0 - (difference & 1)));
}

/// Each byte of a column lies with its like, where it packs best.
void appendColumn(std::string& bytes, const Column& column) {
  std::size_t at = bytes.size();
  bytes.resize(at + 4 * column.size());
  for (const unsigned shift : {24U, 16U, 8U, 0U}) {
    for (const Word value : column) bytes[at++] = static_cast<char>(value >> shift);
  }
}

Column columnFrom(Unpacker& unpacker, std::size_t count) {
  std::vector<std::uint8_t> bytes(4 * count);
  unpacker.read(bytes);
  Column column(count);
  for (std::size_t i = 0; i < bytes.size(); ++i)
    column[i % count] = column[i % count] << 8 | bytes[i];
  return column;
}

std::string bytesOf(const Graph& graph) {
  std::array<Column, 7> columns;
  auto& [xs, ys, estimates, froms, tos, costs, costsBack] = columns;
  std::string names;
  Place last{0, 0};
  for (const Graph::Node& node : graph.nodes) {
    xs.push_back(differenceOf(node.x, std::exchange(last.x, node.x)));
    ys.push_back(differenceOf(node.y, std::exchange(last.y, node.y)));
    estimates.push_back(node.estimate + 1);
    names.append(names.empty() ? "" : "\n").append(node.name);
  }
  Cell lastFrom = 0;
  for (const auto& [from, to, cost, costBack] : graph.edges) {
    froms.push_back(differenceOf(from, std::exchange(lastFrom, from)));
    tos.push_back(differenceOf(to, from));
    costs.push_back(cost);
    costsBack.push_back(costBack == cost ? 0 : costBack + 2);
  }
  std::string bytes;
  for (const std::size_t number : std::array<std::size_t, 8>{
           static_cast<std::size_t>(Shape::Graph), graph.kind, graph.parts, graph.start, graph.goal,
           graph.nodes.size(), graph.edges.size(), names.size()})
    appendColumn(bytes, {static_cast<Word>(number)});
  for (const Column& column : columns) appendColumn(bytes, column);
  return bytes + names;
}

Graph unpackedGraph(const std::string& text) {
  Unpacker unpacker(text, "drawing");
  std::array<Word, 8> head{};
  for (Word& number : head) number = columnFrom(unpacker, 1)[0];
  const auto [shape, kind, parts, start, goal, nodeCount, edgeCount, nameBytes] = head;
  if (shape != static_cast<Word>(Shape::Graph))
    unpacker.refuse("is not a graph, so the shape must be another");
  if (kind > Graph::Streets || nodeCount == 0 || nodeCount > Graph::kMostNodes || edgeCount == 0 ||
      edgeCount > nodeCount * kPortCount / 2 || nameBytes > nodeCount * (Graph::kLongestName + 1))
    refuseGraph();
  std::array<Column, 7> columns;
  for (std::size_t i = 0; i < columns.size(); ++i)
    columns[i] = columnFrom(unpacker, i < 3 ? nodeCount : edgeCount);
  const auto& [xs, ys, estimates, froms, tos, costs, costsBack] = columns;
  std::vector<std::string> names = split(unpacker.rest(nameBytes, "holds more than it says"), '\n');
  if (names.size() != nodeCount) refuseGraph();

  Graph graph{.kind = static_cast<Graph::Kind>(kind), .parts = parts, .start = start, .goal = goal};
  graph.nodes.reserve(nodeCount);
  Place at{0, 0};
  for (Cell i = 0; i < nodeCount; ++i) {
    at = {withDifference(at.x, xs[i]), withDifference(at.y, ys[i])};
    graph.nodes.push_back({std::move(names[i]), at.x, at.y, estimates[i] - 1});
  }
  Cell from = 0;
  for (std::size_t i = 0; i < edgeCount; ++i) {
    from = withDifference(from, froms[i]);
    graph.edges.push_back({from, withDifference(from, tos[i]), costs[i],
                           costsBack[i] == 0 ? costs[i] : costsBack[i] - 2});
  }
  return graph;
}

/// Readers refuse these faults with their lines. This is for a text that no reader made.
void requireSense(const Graph& graph) {
  const std::size_t count = graph.nodes.size();
  const auto isSound = [](const Graph::Node& node) {
    return !node.name.empty() && node.name.size() <= Graph::kLongestName &&
           std::max(node.x, node.y) <= Graph::kFarthestPlace &&
           (node.estimate <= Graph::kMostCostInAll || node.estimate == Graph::kNone);
  };
  if (graph.edges.empty() || count > Graph::kMostNodes ||
      std::max(graph.start, graph.goal) >= count || graph.parts == 0 || graph.parts > kMostParts ||
      !std::ranges::all_of(graph.nodes, isSound))
    refuseGraph();
  std::vector<std::array<Cell, kPortCount>> neighbours(count);
  std::vector<std::uint8_t> degrees(count);
  std::uint64_t costInAll = 0;
  for (const auto& [from, to, cost, costBack] : graph.edges) {
    costInAll += costBack == Graph::kNone ? cost : std::max(cost, costBack);
    if (std::max(from, to) >= count || from == to ||
        std::max(degrees[from], degrees[to]) == kPortCount ||
        std::count(neighbours[from].begin(), neighbours[from].begin() + degrees[from], to) > 0 ||
        costInAll > Graph::kMostCostInAll)
      refuseGraph();
    neighbours[from][degrees[from]++] = to;
    neighbours[to][degrees[to]++] = from;
  }
}

/// Every edit of a scene comes through its JSON, so the last graph is not unpacked again.
std::weak_ptr<const Graph>& latestGraph() {
  thread_local std::weak_ptr<const Graph> latest;
  return latest;
}

SharedGraph completed(Graph graph, std::string text) {
  Random digest(text, Stream::Space);
  graph.hash = std::uint64_t{digest.next()} << 32;
  graph.hash += digest.next();
  graph.text = std::move(text);
  const std::vector<Cell> pieces = piecesOf(graph);
  graph.pieces = 0;
  for (Cell node = 0; node < pieces.size(); ++node) graph.pieces += pieces[node] == node ? 1U : 0U;
  const auto anyEdge = [&](auto test) { return std::ranges::any_of(graph.edges, test); };
  graph.isDirected = anyEdge([](auto& edge) { return edge.costBack == Graph::kNone; });
  graph.hasFreeEdge = anyEdge([](auto& edge) { return edge.cost == 0 || edge.costBack == 0; });
  graph.hasCosts = anyEdge([&](auto& edge) {
    return edge.cost != graph.parts ||
           (edge.costBack != graph.parts && edge.costBack != Graph::kNone);
  });
  SharedGraph shared{std::make_shared<const Graph>(std::move(graph))};
  latestGraph() = shared;
  return shared;
}

}  // namespace

std::vector<Cell> piecesOf(const Graph& graph) {
  std::vector<Cell> lowest(graph.nodes.size());
  std::iota(lowest.begin(), lowest.end(), Cell{0});
  const auto find = [&](Cell node) {
    while (lowest[node] != node) node = lowest[node] = lowest[lowest[node]];
    return node;
  };
  for (const Graph::Edge& edge : graph.edges) {
    const Cell one = find(edge.from);
    const Cell other = find(edge.to);
    lowest[std::max(one, other)] = std::min(one, other);
  }
  for (Cell& node : lowest) node = lowest[node];
  return lowest;
}

SharedGraph checkedGraph(Graph graph) {
  // Finding repeats takes long, and is worth it only for a graph that may then fit a link.
  constexpr std::size_t kMostNodesInLink = 10'000;
  requireSense(graph);
  std::string text = packBytes(
      bytesOf(graph), graph.nodes.size() < kMostNodesInLink ? Repeats::Many : Repeats::Few);
  return completed(std::move(graph), std::move(text));
}

SharedGraph graphFromText(const std::string& text) {
  if (const auto latest = latestGraph().lock(); latest && latest->text == text) return {latest};
  Graph graph = text.empty() ? mapOfRomania() : unpackedGraph(text);
  requireSense(graph);
  return completed(std::move(graph), text);
}

}  // namespace clew
