#include <algorithm>

#include "io/print_colours.hpp"
#include "io/write/artwork.hpp"
#include "space/node_labels.hpp"

namespace clew {
namespace {

constexpr double kLongestSideOfGraph = 200;
constexpr double kHeightOfNames = 0.46;

std::vector<Artwork::Label> labelsOfGraph(const Maze& maze) {
  const Space& space = maze.space();
  const Graph& graph = *space.graph();
  std::vector<Artwork::Label> labels;
  LabelPlacer placer(space);
  for (Cell node = 0; node < space.cellCount(); ++node) {
    const std::string& name = graph.nodes[node].name;
    labels.push_back({placer.beside(node, {widthOfText(name, kHeightOfNames), kHeightOfNames}),
                      kHeightOfNames, name});
  }
  for (const Graph::Edge& edge : graph.edges) {
    if (!graph.hasCosts || !maze.passages(edge.from).has(space.towards(edge.from, edge.to)))
      continue;
    const Point way = centreOf(space, edge.to) - centreOf(space, edge.from);
    const Point aside = rightOf(way) * ((way.x < 0 ? 1 : -1) / std::max(lengthOf(way), 1e-9));
    const std::string text = costText(graph, edge);
    const Point room{widthOfText(text, kHeightOfNames) / 2 + 0.12, 0.38};
    labels.push_back(
        {centreOf(space, edge.from) + way * 0.5 + aside * room, 0.85 * kHeightOfNames, text});
  }
  return labels;
}

}  // namespace

double Artwork::scaleOf(const Space& space) {
  const Point extent = extentOf(space);
  return space.has(Capability::Graph)
             ? std::min(1.0, kLongestSideOfGraph / std::max(extent.x, extent.y))
             : 1;
}

Artwork::Artwork(const Maze& maze, Cell start, Cell goal, std::span<const Cell> solution,
                 const std::optional<Appearance>& look)
    : box(boxOf(maze.space())),
      hub(box.centre()),
      paper(look.value_or(Appearance()).floor.value_or(print::kPaper)) {
  const Space& space = maze.space();
  const Graph& graph = *space.graph();
  const Appearance colours = look.value_or(Appearance());
  const std::uint32_t ink = colours.wall.value_or(inkOn(paper));
  const double scale = scaleOf(space);
  const bool hasNodes = graph.kind != Graph::Streets && scale == 1;
  const auto at = [&](Cell node) { return centreOf(space, node) * scale; };
  const double marker = hasNodes ? kNodeRadius : std::max(kNodeRadius, lengthOf(box.size) / 180);

  Layer edges{"edges", ink, hasNodes ? 0.07 : std::max(0.3 * scale, 0.14), !hasNodes};
  for (const Graph::Edge& edge : graph.edges) {
    if (!maze.passages(edge.from).has(space.towards(edge.from, edge.to))) continue;
    edges.paths.push_back({{at(edge.from)}, {at(edge.to)}});
    if (scale < 1 || maze.passages(edge.to).has(space.towards(edge.to, edge.from))) continue;
    Path& head = edges.paths.emplace_back();
    for (const Point point : arrowheadOn(at(edge.from), at(edge.to))) head.push_back({point});
  }
  layers.push_back(std::move(edges));
  Path line;
  for (const Cell node : solution) line.push_back({at(node)});
  if (line.size() > 1)
    layers.push_back(
        {"solution", colours.path.value_or(print::kSolution), 0.55 * marker, false, {line}});
  Layer rims{"nodes", ink};
  Layer insides{"insides", paper};
  for (Cell node = 0; hasNodes && node < space.cellCount(); ++node) {
    rims.paths.push_back(discAt(at(node), 0.8 * kNodeRadius));
    insides.paths.push_back(discAt(at(node), 0.8 * kNodeRadius - 0.07));
  }
  if (hasNodes) layers.insert(layers.end(), {std::move(rims), std::move(insides)});
  layers.push_back({"start", print::kStart, 0, false, {discAt(at(start), marker)}});
  layers.push_back({"goal", print::kGoal, 0, false, {polygonAt(at(goal), 1.3 * marker, 4)}});

  if (hasNodes) labels = labelsOfGraph(maze);
  if (graph.kind != Graph::Streets) return;
  const double height = std::min(lengthOf(box.size) / 80, box.size.x / 20);
  labels.push_back(
      {box.end() - Point{widthOfText(kStreetsCredit, height) / 2, height}, height, kStreetsCredit});
}

}  // namespace clew
