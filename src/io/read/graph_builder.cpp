#include "io/read/graph_builder.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <span>
#include <tuple>
#include <unordered_set>

#include "base/counts.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "io/read/graph_ends.hpp"
#include "io/read/lines.hpp"
#include "space/graph_text.hpp"
#include "space/port.hpp"

namespace clew {
namespace {

constexpr double kNoWay = -1;

/// All that a file says of one pair of nodes.
struct Joint {
  std::size_t at;
  Cell from;
  Cell to;
  double cost;
  double costBack;
};

std::string nameOfEdge(const WrittenGraph& written, const WrittenGraph::Edge& edge) {
  return "The edge from " + inQuotes(written.nodes[edge.from].id) + " to " +
         inQuotes(written.nodes[edge.to].id);
}

/// Only a list of one-way edges has cause to give a pair both ways round.
bool listsBothWays(const WrittenGraph& written) {
  std::vector<std::uint64_t> pairs;
  pairs.reserve(written.edges.size());
  for (const WrittenGraph::Edge& edge : written.edges) {
    if (edge.from != edge.to && edge.way == WrittenGraph::Edge::AsTheGraph)
      pairs.push_back(std::uint64_t{edge.from} << 32 | edge.to);
  }
  std::ranges::sort(pairs);
  return std::ranges::any_of(pairs, [&](std::uint64_t pair) {
    return std::ranges::binary_search(pairs, pair << 32 | pair >> 32);
  });
}

bool isDirected(WrittenGraph& written, const Corrections& corrections) {
  if (const std::optional<bool> known =
          corrections.isDirected ? corrections.isDirected : written.isDirected)
    return *known;
  if (!listsBothWays(written)) return false;
  written.notices.emplace_back(
      "Some edges are listed both ways round, so each is taken to lead one way.");
  return true;
}

/// Of several edges that lead the same way between two nodes, only the cheapest can matter. True if
/// a dearer one is dropped.
bool mergeInto(Joint& joint, const Joint& given) {
  auto [there, back] = joint.from == given.from ? std::tie(joint.cost, joint.costBack)
                                                : std::tie(joint.costBack, joint.cost);
  const bool drops = there != kNoWay && there != given.cost;
  there = there == kNoWay ? given.cost : std::min(there, given.cost);
  if (given.costBack != kNoWay)
    back = back == kNoWay ? given.costBack : std::min(back, given.costBack);
  return drops;
}

std::vector<Joint> jointsOf(WrittenGraph& written, const Corrections& corrections) {
  const bool isOneWay = isDirected(written, corrections);
  std::vector<Joint> joints;
  std::vector<std::array<std::uint32_t, kPortCount>> jointsAt(written.nodes.size());
  std::vector<std::uint8_t> degrees(written.nodes.size());
  std::size_t needless = 0;
  for (const WrittenGraph::Edge& edge : written.edges) {
    if (edge.cost.value_or(0) < 0)
      written.refuse(edge.at, nameOfEdge(written, edge) + " has a negative cost");
    const bool leadsBack =
        corrections.isDirected == false ||
        (edge.way == WrittenGraph::Edge::AsTheGraph ? !isOneWay
                                                    : edge.way == WrittenGraph::Edge::BothWays);
    const Joint given{edge.at, edge.from, edge.to, edge.cost.value_or(written.nodes[edge.to].cost),
                      leadsBack ? edge.cost.value_or(written.nodes[edge.from].cost) : kNoWay};
    const std::span known = std::span(jointsAt[edge.from]).first(degrees[edge.from]);
    const auto same = std::ranges::find_if(known, [&](std::uint32_t index) {
      return joints[index].from + joints[index].to == edge.from + edge.to;
    });
    if (edge.from == edge.to) {
      ++needless;
    } else if (same != known.end()) {
      needless += mergeInto(joints[*same], given) ? 1U : 0U;
    } else {
      for (const Cell node : {edge.from, edge.to}) {
        if (degrees[node] == kPortCount)
          written.refuse(edge.at, "This edge gives " + inQuotes(written.nodes[node].id) +
                                      " more than the limit of 8 neighbours");
        jointsAt[node][degrees[node]++] = static_cast<std::uint32_t>(joints.size());
      }
      joints.push_back(given);
    }
  }
  if (joints.empty()) throw InputError("graph", "This graph has no edges.");
  if (needless > 0 && !written.isStreets)
    written.notices.push_back(
        "It is without " + counted(needless, "edge") +
        " that no cheapest path could take: from a node to itself, or beside a cheaper one.");
  return joints;
}

bool isWhole(double number) { return std::abs(number - std::round(number)) < 1e-6; }

/// The fewest parts to 1 that make all its costs whole, or else the most that there is room for.
std::uint32_t partsFor(WrittenGraph& written, const std::vector<Joint>& joints) {
  // Rounding may add a part to each edge.
  const auto room = static_cast<double>(Graph::kMostCostInAll - joints.size());
  std::vector<double> numbers;
  double sum = 0;
  for (const Joint& joint : joints) {
    numbers.insert(numbers.end(), {joint.cost, joint.costBack});
    sum += std::max(joint.cost, joint.costBack);
    if (sum > room)
      written.refuse(joint.at, "This edge takes the sum of all costs past the limit of " +
                                   withCommas(Graph::kMostCostInAll));
  }
  for (const WrittenGraph::Node& node : written.nodes) {
    const double estimate = numbers.emplace_back(node.estimate.value_or(0));
    if (estimate < 0 || estimate > room)
      written.refuse(node.at, "The h of " + inQuotes(node.id) + " must be from 0 to " +
                                  withCommas(Graph::kMostCostInAll));
    sum = std::max(sum, estimate);
  }
  const std::uint32_t finest = written.isStreets ? 100 : 1'000'000;
  for (std::uint32_t parts = 1;; parts *= 10) {
    if (std::ranges::all_of(numbers, [&](double number) { return isWhole(number * parts); }))
      return parts;
    if (parts < finest && 10 * sum * parts <= room) continue;
    if (!written.isStreets)
      written.notices.push_back("Its costs are rounded to the nearest " +
                                textOf(numberOf(1, static_cast<int>(parts))) + ".");
    return parts;
  }
}

/// The labels if each node has its own, and else the ids.
void nameNodes(const WrittenGraph& written, Graph& graph) {
  std::unordered_set<std::string_view> labels;
  const bool areLabelled = std::ranges::all_of(written.nodes, [&](auto& node) {
    return !node.label.empty() && labels.insert(node.label).second;
  });
  graph.nodes.reserve(written.nodes.size());
  for (const WrittenGraph::Node& node : written.nodes) {
    std::string name = areLabelled ? node.label : node.id;
    if (name.empty() || name.size() > Graph::kLongestName)
      written.refuse(node.at, "A node's name must have from 1 to 100 bytes");
    std::ranges::replace_if(name, [](unsigned char byte) { return byte < ' '; }, ' ');
    graph.nodes.push_back({.name = std::move(name),
                           .estimate = node.estimate ? static_cast<std::uint32_t>(std::lround(
                                                           *node.estimate * graph.parts))
                                                     : Graph::kNone});
  }
}

/// The file's places if it has them all, then those that the page has found, and else a circle.
std::vector<Point> placesFor(WrittenGraph& written, const Corrections& corrections, Graph& graph) {
  std::vector<Point> places;
  for (const WrittenGraph::Node& node : written.nodes) {
    if (node.place) places.push_back(*node.place);
  }
  const bool areApart =
      std::ranges::any_of(places, [&](Point place) { return place != places.front(); });
  if (places.size() == written.nodes.size() && areApart) return places;
  if (areApart)
    written.notices.emplace_back("Only some of its nodes have places, so none of those is used.");
  graph.kind = Graph::LaidOut;
  places.resize(written.nodes.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    const double angle =
        2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(places.size());
    const Point onCircle = Point{-std::cos(angle), -std::sin(angle)} * 1e4;
    const Point place = corrections.places.size() == places.size()
                            ? Point{corrections.places[i][0], corrections.places[i][1]}
                            : onCircle;
    places[i] = {std::round(place.x), std::round(place.y)};
  }
  return places;
}

void placeNodes(const std::vector<Point>& places, Graph& graph) {
  constexpr double kEnoughDetail = 1e7;
  const auto [left, right] = std::ranges::minmax(places, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(places, {}, &Point::y);
  const Point corner{left.x, top.y};
  const double span = std::max(right.x - left.x, bottom.y - top.y);
  if (!(span < 1e30))
    throw InputError("graph", "The places of this graph's nodes are too far apart.");
  double scale = graph.kind == Graph::Streets ? graph.parts : 1;
  const auto isExact = [&](Point place) {
    return isWhole((place - corner).x * scale) && isWhole((place - corner).y * scale);
  };
  while (graph.kind != Graph::Streets && 10 * span * scale <= kEnoughDetail && scale < 1e30 &&
         (span * scale < 1 || !std::ranges::all_of(places, isExact)))
    scale *= 10;
  while (span * scale > Graph::kFarthestPlace) scale /= 10;
  for (std::size_t i = 0; i < places.size(); ++i) {
    graph.nodes[i].x = static_cast<std::uint32_t>(std::lround((places[i].x - corner.x) * scale));
    graph.nodes[i].y = static_cast<std::uint32_t>(std::lround((places[i].y - corner.y) * scale));
  }
}

Graph::Edge edgeOf(const Joint& joint, const Graph& graph) {
  // Were a street rounded to less than its straight line, every estimate would have to shrink.
  const Graph::Node& from = graph.nodes[joint.from];
  const Graph::Node& to = graph.nodes[joint.to];
  const double least =
      graph.kind == Graph::Streets
          ? std::max(std::ceil(lengthOf({1.0 * from.x - to.x, 1.0 * from.y - to.y})), 1.0)
          : 0;
  const auto inParts = [&](double cost) {
    return cost == kNoWay
               ? Graph::kNone
               : static_cast<std::uint32_t>(std::max(std::round(cost * graph.parts), least));
  };
  return {joint.from, joint.to, inParts(joint.cost), inParts(joint.costBack)};
}

/// An extract's edge cuts many scraps of street off from the rest.
void keepLargestPiece(Graph& graph, std::vector<std::string>& notices) {
  const std::vector<Cell> pieces = piecesOf(graph);
  std::vector<Cell> sizes(pieces.size());
  for (const Cell piece : pieces) ++sizes[piece];
  const auto largest = static_cast<Cell>(std::ranges::max_element(sizes) - sizes.begin());
  if (sizes[largest] == pieces.size()) return;
  notices.push_back("It is without " + counted(pieces.size() - sizes[largest], "node") +
                    " that no street joins to the rest.");
  std::vector<Cell> numbers(pieces.size());
  std::vector<Graph::Node> kept;
  for (Cell node = 0; node < pieces.size(); ++node) {
    numbers[node] = static_cast<Cell>(kept.size());
    if (pieces[node] == largest) kept.push_back(std::move(graph.nodes[node]));
  }
  graph.nodes = std::move(kept);
  std::erase_if(graph.edges, [&](const Graph::Edge& edge) { return pieces[edge.from] != largest; });
  for (Graph::Edge& edge : graph.edges)
    edge = {numbers[edge.from], numbers[edge.to], edge.cost, edge.costBack};
  const std::uint32_t left = std::ranges::min_element(graph.nodes, {}, &Graph::Node::x)->x;
  const std::uint32_t top = std::ranges::min_element(graph.nodes, {}, &Graph::Node::y)->y;
  for (Graph::Node& node : graph.nodes)
    std::tie(node.x, node.y) = std::pair{node.x - left, node.y - top};
}

}  // namespace

void WrittenGraph::refuse(std::size_t at, const std::string& cause) const {
  const auto line = static_cast<std::uint64_t>(std::ranges::count(text.substr(0, at), '\n')) + 1;
  throw InputError("graph", "Line " + withCommas(line) + ": " + cause + ".");
}

Cell WrittenGraph::add(Node node) {
  const auto number = static_cast<Cell>(nodes.size());
  if (number == Graph::kMostNodes)
    refuse(node.at, "This node is past the limit of " + withCommas(Graph::kMostNodes));
  if (!numbers.emplace(node.id, number).second)
    refuse(node.at, "There is already a node " + inQuotes(node.id));
  nodes.push_back(std::move(node));
  return number;
}

std::optional<Cell> WrittenGraph::find(const std::string& id) const {
  const auto found = numbers.find(id);
  return found == numbers.end() ? std::nullopt : std::optional(found->second);
}

Cell WrittenGraph::findOrAdd(std::size_t at, const std::string& id) {
  const std::optional<Cell> number = find(id);
  return number ? *number : add({at, id});
}

SharedGraph builtGraph(WrittenGraph& written, const Corrections& corrections) {
  const std::vector<Joint> joints = jointsOf(written, corrections);
  Graph graph{.kind = written.isStreets ? Graph::Streets : Graph::Placed,
              .parts = partsFor(written, joints)};
  nameNodes(written, graph);
  placeNodes(placesFor(written, corrections, graph), graph);
  graph.edges.reserve(joints.size());
  for (const Joint& joint : joints) graph.edges.push_back(edgeOf(joint, graph));
  if (graph.kind == Graph::Streets) keepLargestPiece(graph, written.notices);
  chooseEndsOf(graph, written.start, written.goal);
  return checkedGraph(std::move(graph));
}

std::optional<double> decimalIn(const std::string& text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string::npos)
    return std::nullopt;
  // Most numbers are short, and this is many times quicker for those. It ignores the locale too.
  constexpr int kParts = 10'000'000;
  const bool isNegative = text[0] == '-';
  if (const auto parts = text.size() <= 12
                             ? numberIn(std::string_view(text).substr(isNegative ? 1 : 0), kParts)
                             : std::nullopt)
    return static_cast<double>(isNegative ? -*parts : *parts) / kParts;
  const Json number = Json::parse(text.substr(text[0] == '+' ? 1 : 0), nullptr, false);
  return number.is_number() ? std::optional(number.get<double>()) : std::nullopt;
}

void projectPlaces(std::vector<WrittenGraph::Node>& nodes) {
  double highest = 0;
  std::optional<double> meridian;
  for (const WrittenGraph::Node& node : nodes)
    highest = std::max(highest, std::abs(node.place.value_or(Point{}).y));
  const Point scale = Point{std::cos(highest * std::numbers::pi / 180), -1} * kMetresInDegree;
  for (WrittenGraph::Node& node : nodes) {
    if (!node.place) continue;
    meridian = meridian.value_or(node.place->x);
    node.place = Point{std::remainder(node.place->x - *meridian, 360), node.place->y} * scale;
  }
}

}  // namespace clew
