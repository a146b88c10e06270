// An extract of OpenStreetMap, as XML. Each bend of a street is a node.

#include <algorithm>
#include <cmath>
#include <numbers>
#include <pugixml.hpp>
#include <utility>

#include "base/counts.hpp"
#include "io/read/graph_files.hpp"
#include "io/read/lines.hpp"

namespace clew {
namespace {

std::string_view tagOf(pugi::xml_node way, const char* key) {
  return way.find_child_by_attribute("tag", "k", key).attribute("v").value();
}

/// 1 if it leads only from its first node to its last, -1 if only the other way, and else 0.
int directionOfWay(pugi::xml_node way) {
  const std::string oneway = lowerCased(std::string(tagOf(way, "oneway")));
  if (oneway == "-1" || oneway == "reverse") return -1;
  const bool isImplied = oneway.empty() && (tagOf(way, "junction") == "roundabout" ||
                                            tagOf(way, "highway") == "motorway");
  return isImplied || oneway == "yes" || oneway == "true" || oneway == "1" ? 1 : 0;
}

/// Between two longitudes and latitudes, which are no further apart than a street's bends.
double metresBetween(Point from, Point to) {
  const double narrowing = std::cos((from.y + to.y) / 2 * std::numbers::pi / 180);
  return lengthOf({std::remainder(to.x - from.x, 360) * narrowing, to.y - from.y}) *
         kMetresInDegree;
}

class StreetReader {
 public:
  StreetReader(WrittenGraph& graph, pugi::xml_node root) : graph_(&graph) {
    for (const pugi::xml_node node : root.children("node"))
      points_.emplace_back(node.attribute("id").as_llong(), node, kNoCell);
    std::ranges::sort(points_, {}, &Bend::id);
  }

  void addWay(pugi::xml_node way) {
    const int direction = directionOfWay(way);
    Cell last = kNoCell;
    for (const pugi::xml_node mention : way.children("nd")) {
      const Cell node = nodeFor(mention);
      missing += node == kNoCell ? 1U : 0U;
      const Cell from = std::exchange(last, node);
      if (from == kNoCell || node == kNoCell) continue;
      const double metres = metresBetween(graph_->nodes[from].place.value_or(Point{}),
                                          graph_->nodes[node].place.value_or(Point{}));
      graph_->edges.push_back(
          {static_cast<std::size_t>(mention.offset_debug()), direction < 0 ? node : from,
           direction < 0 ? from : node, metres,
           direction == 0 ? WrittenGraph::Edge::BothWays : WrittenGraph::Edge::OneWay});
    }
  }

  std::size_t missing = 0;

 private:
  struct Bend {
    Bend(long long itsId, pugi::xml_node itsElement, Cell itsNode)
        : id(itsId), element(itsElement), node(itsNode) {}

    long long id;
    pugi::xml_node element;
    Cell node;
  };

  Cell nodeFor(pugi::xml_node mention) {
    const pugi::xml_attribute id = mention.attribute("ref");
    const auto bend = std::ranges::lower_bound(points_, id.as_llong(), {}, &Bend::id);
    if (bend != points_.end() && bend->id == id.as_llong())
      return bend->node = bend->node != kNoCell ? bend->node : add(id.value(), bend->element);
    // Overpass can put each node's place where a way names it.
    if (mention.attribute("lat").empty()) return kNoCell;
    const std::optional<Cell> known = graph_->find(id.value());
    return known ? *known : add(id.value(), mention);
  }

  Cell add(const std::string& id, pugi::xml_node element) {
    const auto at = static_cast<std::size_t>(element.offset_debug());
    const std::optional<double> longitude = decimalIn(element.attribute("lon").value());
    const std::optional<double> latitude = decimalIn(element.attribute("lat").value());
    if (!longitude || !latitude || std::abs(*longitude) > 180 || std::abs(*latitude) > 90)
      graph_->refuse(at, "This node has no proper lat and lon");
    return graph_->add({.at = at, .id = id, .place = Point{*longitude, *latitude}});
  }

  WrittenGraph* graph_;
  std::vector<Bend> points_;
};

}  // namespace

std::optional<WrittenGraph> graphInOsm(std::string_view text) {
  constexpr std::size_t kLongestProlog = 2000;
  if (text.substr(0, kLongestProlog).find("<osm") == std::string_view::npos) return std::nullopt;
  WrittenGraph graph{
      .text = text, .source = "OpenStreetMap", .isDirected = false, .isStreets = true};
  pugi::xml_document document;
  if (const pugi::xml_parse_result result =
          document.load_buffer(text.data(), text.size(), pugi::parse_minimal, pugi::encoding_utf8);
      !result)
    graph.refuse(static_cast<std::size_t>(result.offset), "This is not valid XML (" +
                                                              lowerCased(result.description()) +
                                                              "). The file may be cut off");
  const pugi::xml_node root = document.child("osm");
  StreetReader reader(graph, root);
  for (const pugi::xml_node way : root.children("way")) {
    const bool isDeleted = std::string_view(way.attribute("action").value()) == "delete" ||
                           !way.attribute("visible").as_bool(true);
    if (!tagOf(way, "highway").empty() && !isDeleted) reader.addWay(way);
  }
  if (graph.edges.empty())
    throw InputError("graph",
                     reader.missing > 0
                         ? "This extract has streets, but not the nodes that they pass through."
                         : "This extract has no streets, which are the ways with a highway tag.");
  if (reader.missing > 0)
    graph.notices.push_back("Its streets break off at " + counted(reader.missing, "node") +
                            " that the file lacks.");
  projectPlaces(graph.nodes);
  return graph;
}

}  // namespace clew
