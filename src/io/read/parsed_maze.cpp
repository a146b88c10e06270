#include "io/read/parsed_maze.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/json.hpp"
#include "base/text.hpp"
#include "io/read/ends.hpp"
#include "io/read/lines.hpp"
#include "maze/tiles.hpp"
#include "space/compass.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

Drawing drawingOf(const ParsedMaze& parsed) {
  const auto [width, height] = parsed.size;
  if (!parsed.asLines) {
    Drawing drawing(Shape::Tile, parsed.size);
    for (Cell tile = 0; tile < parsed.tiles.size(); ++tile)
      drawing.setTile(tile, parsed.tiles[tile]);
    for (Cell tile = 0; tile < parsed.costs.size(); ++tile)
      drawing.setTerrain(tile, parsed.costs[tile]);
    return drawing;
  }
  Drawing drawing(Shape::Square, {width / 2, height / 2});
  const Space& space = drawing.space();
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    const auto [x, y] = placeAsTile(space.placeOf(cell));
    if (space.ports(cell).has(kEast)) drawing.setWall(cell, kEast, parsed.isRock(x + 1, y));
    if (space.ports(cell).has(kSouth)) drawing.setWall(cell, kSouth, parsed.isRock(x, y + 1));
    if (!parsed.costs.empty()) drawing.setTerrain(cell, parsed.costs[std::size_t{y} * width + x]);
  }
  return drawing;
}

std::vector<Cell> piecesOf(const std::vector<Place>& tiles, const Space& space, std::size_t most) {
  std::vector<Cell> cells;
  cells.reserve(tiles.size());
  for (const Place tile : tiles)
    cells.push_back(space.cellAt(space.has(Capability::Tiles) ? tile : placeAsCell(tile)));
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  cells.resize(std::min(cells.size(), most));
  return cells;
}

}  // namespace

void checkTracedSize(std::size_t width, std::size_t height, bool asLines) {
  const std::uint64_t columns = asLines ? width / 2 : width;
  const std::uint64_t rows = asLines ? height / 2 : height;
  if (columns * rows == 0) refuseFile("The maze has no cells.");
  if (columns * rows <= kMaxCells) return;
  refuseFile("The maze is " + withCommas(columns) + " x " + withCommas(rows) +
             ", which is past the limit of " + withCommas(kMaxCells) + " cells (4096 x 4096).");
}

ParsedMaze::ParsedMaze(std::size_t width, std::size_t height, bool drawnAsLines)
    : size{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)},
      asLines(drawnAsLines) {
  checkTracedSize(width, height, asLines);
  tiles.resize(width * height);
}

void ParsedMaze::setCost(Place tile, std::uint8_t cost) {
  costs.resize(tiles.size(), 1);
  costs[std::size_t{tile.y} * size.width + tile.x] = cost;
}

std::size_t chooseLayer(std::vector<std::string>& names, std::size_t likeliest,
                        const Corrections& corrections) {
  std::map<std::string, int> seen;
  for (std::string& name : names) {
    if (name.empty()) name = "unnamed";
    if (const int count = ++seen[name]; count > 1) name += " " + std::to_string(count);
  }
  return corrections.layer ? readChoice(*corrections.layer, "layer", "layer", names) : likeliest;
}

void noteLayers(ParsedMaze& parsed, std::vector<std::string> names, std::size_t chosen,
                const std::string& kind) {
  constexpr std::size_t kMostListed = 5;
  parsed.layer = names[chosen];
  parsed.layers = std::move(names);
  std::vector<std::string> others;
  for (const std::string& name : parsed.layers) {
    if (name != parsed.layer && others.size() <= kMostListed)
      others.push_back(others.size() < kMostListed ? inQuotes(name) : "more");
  }
  if (!others.empty())
    parsed.notices.push_back("Of its " + withCommas(parsed.layers.size()) + " " + kind +
                             " this is " + inQuotes(parsed.layer) + ". It also has " +
                             listed(others) + ".");
}

Traced finishParsing(ParsedMaze& parsed, const Corrections& corrections) {
  const auto [width, height] = parsed.size;
  if (corrections.asLines == true &&
      (width % 2 == 0 || height % 2 == 0 || std::min(width, height) == 1)) {
    parsed.complain({"as", "These " + std::to_string(width) + " x " + std::to_string(height) +
                               " tiles cannot be cells with walls between them, which needs an odd "
                               "number each way."});
  } else {
    parsed.asLines = corrections.asLines.value_or(parsed.asLines);
  }
  checkTracedSize(width, height, parsed.asLines);
  if (parsed.legend.empty() && !corrections.legend.empty())
    parsed.complain({"legend", "This maze is not a grid of symbols, so it has no legend."});
  if (parsed.legend.empty() && corrections.edges != Edges{})
    parsed.complain({"edges", "This maze is not a grid of symbols, so its edges cannot be moved."});
  if (parsed.layers.empty() && corrections.layer)
    parsed.complain({"layer", "This file has no layers."});

  Drawing drawing = drawingOf(parsed);
  const Space& space = drawing.space();
  const auto [start, goal] = chooseEnds(parsed, drawing, corrections);
  drawing.coins = piecesOf(parsed.coins, space, Drawing::kMostCoins);
  drawing.enemies = piecesOf(parsed.enemies, space, Drawing::kMostEnemies);
  if (parsed.coins.size() > Drawing::kMostCoins || parsed.enemies.size() > Drawing::kMostEnemies)
    parsed.notices.emplace_back("A maze holds only its first 1,000 coins and 100 enemies.");

  std::string understood = std::to_string(space.size().width) + " x " +
                           std::to_string(space.size().height) +
                           (parsed.asLines ? " cells" : " tiles") + " from " + parsed.source;
  if (!parsed.wall.empty() && parsed.wall != "wall") understood += ", " + parsed.wall + " is wall";
  understood += ", start " + start.reason + "at " + placeText(space, start.cell) + ", goal " +
                goal.reason + "at " + placeText(space, goal.cell);
  return {{std::move(drawing), start.cell, goal.cell}, std::move(understood)};
}

}  // namespace clew
