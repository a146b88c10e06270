// Finds the tiles of a picture whose walls are blocks.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "io/read/picture.hpp"

namespace clew {
namespace {

/// Where ink begins or ends along one axis, and in how many lines of pixels.
struct InkEdge {
  double at;
  double weight;
};
using InkEdges = std::vector<InkEdge>;

double weightOf(const InkEdges& edges) {
  return std::accumulate(edges.begin(), edges.end(), 0.0,
                         [](double sum, const InkEdge& edge) { return sum + edge.weight; });
}

/// An edge that is `lasting` goes on in the next line of pixels, which noise seldom does.
InkEdges edgesOf(const Ink& ink, bool turned, bool lasting) {
  const auto changes = [&](std::size_t along, std::size_t across) {
    return ink.at(along, across, turned) != ink.at(along - 1, across, turned);
  };
  std::vector<double> counts(ink.length(turned));
  for (std::size_t across = lasting ? 1 : 0; across < ink.length(!turned); ++across) {
    for (std::size_t along = 1; along < counts.size(); ++along) {
      counts[along] += changes(along, across) && (!lasting || changes(along, across - 1)) ? 1 : 0;
    }
  }
  InkEdges edges;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] > 0) edges.push_back({static_cast<double>(i), counts[i]});
  }
  return edges;
}

bool fits(const InkEdges& edges, double length, std::size_t tiles) {
  // A blurred rim makes the ink a little longer than its tiles, at either end.
  constexpr std::array<Point, 4> kRims{{{0, 0}, {0.6, 0}, {0, 0.6}, {0.6, 0.6}}};
  const double total = weightOf(edges);
  return std::ranges::any_of(kRims, [&](Point rim) {
    const double pitch = (length - rim.x - rim.y) / static_cast<double>(tiles);
    const double allowed = std::min(std::max(1.01, 0.12 * pitch), 0.3 * pitch);
    double astray = 0.03 * total;
    return (pitch >= 3 || rim == Point{}) && std::ranges::all_of(edges, [&](const InkEdge& edge) {
             if (std::abs(std::remainder(edge.at - rim.x, pitch)) > allowed) astray -= edge.weight;
             return astray >= 0;
           });
  });
}

/// The fewest tiles, of two pixels or more, on whose borders nearly all the edges lie.
std::optional<std::size_t> tilesAlong(const InkEdges& edges, std::size_t length) {
  constexpr std::size_t kMostTried = 8192;
  for (std::size_t tiles = 1; tiles <= std::min(length / 2, kMostTried); ++tiles) {
    if (fits(edges, static_cast<double>(length), tiles)) return tiles;
  }
  return std::nullopt;
}

/// At a small scale that is not whole, tiles differ in size, but in a maze there is an edge after
/// each.
std::optional<std::size_t> narrowTilesAlong(const InkEdges& edges, std::size_t length) {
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
bool isPixelMaze(const Ink& ink, const InkEdges& edges) {
  return hasBorder(ink) && weightOf(edges) > 0.04 * static_cast<double>(ink.pixels.size());
}

Size countTiles(const Ink& ink, const std::array<InkEdges, 2>& allEdges) {
  const std::array lasting{edgesOf(ink, false, true), edgesOf(ink, true, true)};
  std::array<std::size_t, 2> counts{};
  for (const auto along : {narrowTilesAlong, tilesAlong}) {
    const std::array<InkEdges, 2>& edges = along == tilesAlong ? lasting : allEdges;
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

/// Names each tile for the ink, or for the paper's being blank, or for a colour of its own.
class TileReader {
 public:
  TileReader(const Paper& paper, const Ink& ink, Point pitch)
      : paper_(&paper), ink_(&ink), pitch_(pitch) {}

  /// `box` is the part of the tile to look at, which is its middle.
  void add(Point tile, Box box, SymbolRows& rows) {
    double share = shareOfInk(*ink_, box);
    // A bold letter may touch the walls, but it leaves its tile's corners clear.
    if (share > 0.26 && share < 0.9 && pitch_.x >= 10)
      share = std::min(share, shareAtCorners(tile));
    doubtful += share > 0.26 && share < 0.74 ? 1U : 0U;
    if (share > 0.5) return rows.add(ink_->shade, ink_->shade == "dark" ? 0x000000 : 0xffffff);
    const Box whole{ink_->corner + tile * pitch_, pitch_};
    const Rgb ground = pitch_.x < 4 ? paper_->at(whole.centre()) : paper_->groundOf(whole);
    const bool isGrey =
        pitch_.x >= 6 && !ink_->isBlurred && ground.level() > 70 && ground.level() < 205;
    if (ground.chroma() < Rgb::kColoured && !isGrey) return rows.add("");
    const ColourKinds::Kind& kind = colours_[colours_.add(ground)];
    rows.add(kind.name, kind.colour.packed());
  }

  std::size_t doubtful = 0;

 private:
  double shareAtCorners(Point tile) const {
    double sum = 0;
    for (const Point corner : {Point{0.1, 0.1}, {0.78, 0.1}, {0.1, 0.78}, {0.78, 0.78}})
      sum += shareOfInk(*ink_, {(tile + corner) * pitch_, pitch_ * 0.12});
    return sum / 4;
  }

  const Paper* paper_;
  const Ink* ink_;
  Point pitch_;
  ColourKinds colours_{48};
};

/// Whole tiles of paper beside the ink, past the margin that all four sides have.
Edges tilesAround(const Paper& paper, const Ink& ink, Point pitch) {
  const Point before = ink.corner / pitch;
  const Point after = (Point{1.0 * paper.size().width, 1.0 * paper.size().height} - ink.corner -
                       Point{static_cast<double>(ink.width), static_cast<double>(ink.height)}) /
                      pitch;
  const std::array room{before.y, after.x, after.y, before.x};
  Edges tiles{};
  for (std::size_t side = 0; side < room.size(); ++side) {
    const double spare = room[side] - std::ranges::min(room);
    if (std::abs(spare - std::round(spare)) > 0.15) return {};
    tiles[side] = static_cast<int>(std::round(spare));
  }
  return tiles;
}

/// Two letters on the floor mark the ends, though which is which cannot be told.
void markLettered(Symbols& symbols, const std::vector<Box>& letters, Point pitch) {
  std::vector<std::size_t> tiles;
  for (const Box& letter : letters) {
    const Point at = letter.centre() / pitch;
    const std::size_t tile =
        static_cast<std::size_t>(at.y) * symbols.width + static_cast<std::size_t>(at.x);
    if (letter.size.y > 0.3 * pitch.y && symbols.cells[tile] == Symbols::kBlank)
      tiles.push_back(tile);
  }
  std::ranges::sort(tiles);
  if (tiles.size() != 2 || tiles[0] == tiles[1]) return;
  for (const std::size_t tile : tiles) {
    symbols.cells[tile] = static_cast<Symbols::Index>(symbols.kinds.size());
    symbols.kinds.push_back({tile == tiles[0] ? "first letter" : "second letter", 0x808080});
  }
}

}  // namespace

std::optional<Fit<Symbols>> fitBlocks(const Paper& paper, const Ink& whole, bool forced) {
  if (std::min(whole.width, whole.height) < 3) return std::nullopt;
  Ink ink;
  std::vector<Box> letters;
  std::array<InkEdges, 2> edges;
  const auto countWithoutLetters = [&](std::size_t block) {
    letters = liftLetters(ink = whole, block);
    edges = {edgesOf(ink, false, false), edgesOf(ink, true, false)};
    return countTiles(ink, edges);
  };
  Size size = countWithoutLetters(blockSizeOf(whole));
  // Where walls are thick, what was taken for a letter may be several tiles.
  if (!letters.empty()) size = countWithoutLetters(ink.width / size.width);
  if (std::min(size.width, size.height) < 3 ||
      (size.width == ink.width && !forced && !isPixelMaze(ink, edges[0])))
    return std::nullopt;
  checkTracedSize(size.width, size.height, false);

  const Point pitch{static_cast<double>(ink.width) / size.width,
                    static_cast<double>(ink.height) / size.height};
  const bool isNarrow = pitch.x > 1 && pitch.x < 3 && edges[0].size() + 1 == size.width &&
                        edges[1].size() + 1 == size.height;
  TileReader reader(paper, ink, pitch);
  SymbolRows rows;
  for (std::uint32_t y = 0; y < size.height; ++y) {
    rows.beginRow();
    for (std::uint32_t x = 0; x < size.width; ++x) {
      const Box narrow{
          {isNarrow && x > 0 ? edges[0][x - 1].at : 0, isNarrow && y > 0 ? edges[1][y - 1].at : 0},
          {1, 1}};
      reader.add({1.0 * x, 1.0 * y},
                 isNarrow ? narrow : Box{Point{x + 0.3, y + 0.3} * pitch, pitch * 0.4}, rows);
    }
  }
  // Lettering and curves also fit tiles of a few pixels.
  if (!forced && (30 * reader.doubtful > std::size_t{size.width} * size.height ||
                  (pitch.x < 4 && !hasBorder(ink))))
    return std::nullopt;
  // A small maze that was enlarged smoothly is blurred, but so is a photograph.
  if (ink.isBlurred && (pitch.x < 2 || !hasBorder(ink))) return std::nullopt;
  Fit<Symbols> fit{std::move(rows).finish(), ink.corner, pitch};
  markLettered(fit.grid, letters, pitch);
  fit.grid.blankAround = tilesAround(paper, ink, pitch);
  return fit;
}

}  // namespace clew
