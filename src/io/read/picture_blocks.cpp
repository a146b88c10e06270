// Finds the tiles of a picture whose walls are blocks.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "io/read/picture.hpp"

namespace clew {
namespace {

/// Where ink begins or ends along one axis, and in how many lines of pixels.
struct Edge {
  double at;
  double weight;
};
using Edges = std::vector<Edge>;

double weightOf(const Edges& edges) {
  return std::accumulate(edges.begin(), edges.end(), 0.0,
                         [](double sum, const Edge& edge) { return sum + edge.weight; });
}

/// An edge that is `lasting` goes on in the next line of pixels, which noise seldom does.
Edges edgesOf(const Ink& ink, bool turned, bool lasting) {
  const auto changes = [&](std::size_t along, std::size_t across) {
    return ink.at(along, across, turned) != ink.at(along - 1, across, turned);
  };
  std::vector<double> counts(ink.length(turned));
  for (std::size_t across = lasting ? 1 : 0; across < ink.length(!turned); ++across) {
    for (std::size_t along = 1; along < counts.size(); ++along) {
      counts[along] += changes(along, across) && (!lasting || changes(along, across - 1)) ? 1 : 0;
    }
  }
  Edges edges;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] > 0) edges.push_back({static_cast<double>(i), counts[i]});
  }
  return edges;
}

bool fits(const Edges& edges, double length, std::size_t tiles) {
  // A blurred rim makes the ink a little longer than its tiles, at either end.
  constexpr std::array<Point, 4> kRims{{{0, 0}, {0.6, 0}, {0, 0.6}, {0.6, 0.6}}};
  const double total = weightOf(edges);
  return std::ranges::any_of(kRims, [&](Point rim) {
    const double pitch = (length - rim.x - rim.y) / static_cast<double>(tiles);
    const double allowed = std::min(std::max(1.01, 0.12 * pitch), 0.3 * pitch);
    double astray = 0.03 * total;
    return (pitch >= 3 || rim == Point{}) && std::ranges::all_of(edges, [&](const Edge& edge) {
             if (std::abs(std::remainder(edge.at - rim.x, pitch)) > allowed) astray -= edge.weight;
             return astray >= 0;
           });
  });
}

/// The fewest tiles, of two pixels or more, on whose borders nearly all the edges lie.
std::optional<std::size_t> tilesAlong(const Edges& edges, std::size_t length) {
  constexpr std::size_t kMostTried = 8192;
  for (std::size_t tiles = 1; tiles <= std::min(length / 2, kMostTried); ++tiles) {
    if (fits(edges, static_cast<double>(length), tiles)) return tiles;
  }
  return std::nullopt;
}

/// At a small scale that is not whole, tiles differ in size, but in a maze there is an edge after
/// each.
std::optional<std::size_t> narrowTilesAlong(const Edges& edges, std::size_t length) {
  const double pitch = static_cast<double>(length) / static_cast<double>(edges.size() + 1);
  for (std::size_t i = 0; i < edges.size(); ++i) {
    if (std::abs(edges[i].at - static_cast<double>(i + 1) * pitch) > 1) return std::nullopt;
  }
  return edges.size() >= 16 && pitch > 1.1 ? std::optional(edges.size() + 1) : std::nullopt;
}

bool hasBorder(const Ink& ink) {
  const Point size{static_cast<double>(ink.width), static_cast<double>(ink.height)};
  const std::array sides{Box{{0, 0}, {size.x, 1}}, Box{{0, size.y - 1}, {size.x, 1}},
                         Box{{0, 0}, {1, size.y}}, Box{{size.x - 1, 0}, {1, size.y}}};
  return std::ranges::count_if(sides, [&](Box side) { return shareOfInk(ink, side) > 0.74; }) >= 3;
}

/// A pixel a tile would fit anything, so more is asked of it: a border, and floor and wall that
/// mix.
bool isPixelMaze(const Ink& ink, const Edges& edges) {
  return hasBorder(ink) && weightOf(edges) > 0.04 * static_cast<double>(ink.pixels.size());
}

Size countTiles(const Ink& ink, const std::array<Edges, 2>& allEdges) {
  const std::array lasting{edgesOf(ink, false, true), edgesOf(ink, true, true)};
  std::array<std::size_t, 2> counts{};
  for (const auto along : {narrowTilesAlong, tilesAlong}) {
    const std::array<Edges, 2>& edges = along == tilesAlong ? lasting : allEdges;
    const std::optional<std::size_t> columns = along(edges[0], ink.width);
    const std::optional<std::size_t> rows = along(edges[1], ink.height);
    if (counts[0] > 0 || !columns || !rows) continue;
    // Tiles are square if they can be: along one axis the edges may all be some tiles apart.
    const double pitch = std::min(static_cast<double>(ink.width) / static_cast<double>(*columns),
                                  static_cast<double>(ink.height) / static_cast<double>(*rows));
    counts = {*columns, *rows};
    for (const std::size_t axis : {0U, 1U}) {
      const auto length = static_cast<double>(ink.length(axis == 1));
      const auto square = static_cast<std::size_t>(std::round(length / pitch));
      if (square % counts[axis] == 0 && fits(edges[axis], length, square)) counts[axis] = square;
    }
    const double aspect =
        static_cast<double>(ink.width * counts[1]) / static_cast<double>(ink.height * counts[0]);
    if (aspect > 2.2 || aspect < 1 / 2.2) counts = {};
  }
  if (counts[0] == 0) counts = {ink.width, ink.height};
  return {static_cast<std::uint32_t>(counts[0]), static_cast<std::uint32_t>(counts[1])};
}

}  // namespace

std::optional<Fit> fitBlocks(const Ink& ink, bool forced) {
  if (std::min(ink.width, ink.height) < 3) return std::nullopt;
  const std::array edges{edgesOf(ink, false, false), edgesOf(ink, true, false)};
  const Size size = countTiles(ink, edges);
  if (std::min(size.width, size.height) < 3 ||
      (size.width == ink.width && !forced && !isPixelMaze(ink, edges[0])))
    return std::nullopt;

  const Point pitch{static_cast<double>(ink.width) / size.width,
                    static_cast<double>(ink.height) / size.height};
  Fit fit{{size.width, size.height, false}, {0, 0}, pitch};
  const bool isNarrow = pitch.x > 1 && pitch.x < 3 && edges[0].size() + 1 == size.width &&
                        edges[1].size() + 1 == size.height;
  std::size_t doubtful = 0;
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t x = 0; x < size.width; ++x) {
      const Box narrow{
          {isNarrow && x > 0 ? edges[0][x - 1].at : 0, isNarrow && y > 0 ? edges[1][y - 1].at : 0},
          {1, 1}};
      const double share =
          shareOfInk(ink, isNarrow ? narrow : Box{Point{x + 0.3, y + 0.3} * pitch, pitch * 0.4});
      fit.parsed.setRock(x, y, share > 0.5);
      doubtful += share > 0.26 && share < 0.74 ? 1U : 0U;
    }
  }
  // Lettering and curves also fit tiles of a few pixels.
  if (!forced && (30 * doubtful > fit.parsed.tiles.size() || (pitch.x < 4 && !hasBorder(ink))))
    return std::nullopt;
  // A small maze that was enlarged smoothly is blurred, but so is a photograph.
  if (ink.isBlurred && (pitch.x < 2 || !hasBorder(ink))) return std::nullopt;
  return fit;
}

}  // namespace clew
