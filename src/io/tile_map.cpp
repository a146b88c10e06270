#include "io/tile_map.hpp"

#include <string>
#include <utility>

#include "maze/outline.hpp"
#include "maze/tiles.hpp"

namespace clew {

TileMap::TileMap(const Sketch& of, std::span<const Cell> path)
    : sketch(&of),
      size(of.drawing.isTiled() ? of.drawing.space().size()
                                : sizeAsTiles(of.drawing.space().size())),
      tiles(std::size_t{size.width} * size.height, Wall) {
  const Drawing& drawing = of.drawing;
  const Space& space = drawing.space();
  const auto at = [&](Place place) -> Kind& {
    return tiles[std::size_t{place.y} * size.width + place.x];
  };
  const auto between = [&](Cell one, Cell other) -> Kind& {
    return at({(placeOf(one).x + placeOf(other).x) / 2, (placeOf(one).y + placeOf(other).y) / 2});
  };
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    if (drawing.isTiled()) {
      if (drawing.isOutside(cell)) tiles[cell] = Outside;
      if (drawing.isFloor(cell) && drawing.tile(cell) == Drawing::Tile::Floor) tiles[cell] = Floor;
    } else if (drawing.isFloor(cell)) {
      at(placeOf(cell)) = Floor;
      for (const Port port : drawing.passages(cell))
        between(cell, space.neighbour(cell, port)) = Floor;
    }
  }
  for (Cell tile = 0,
            end = !drawing.isTiled() && drawing.hasOutline() ? size.width * size.height : 0;
       tile < end; ++tile) {
    if (isOutsideAsTiles(drawing, {tile % size.width, tile / size.width})) tiles[tile] = Outside;
  }
  for (std::size_t i = 0; i < path.size(); ++i) {
    at(placeOf(path[i])) = Path;
    if (i > 0 && !drawing.isTiled()) between(path[i - 1], path[i]) = Path;
  }
  at(placeOf(of.goal)) = Goal;
  at(placeOf(of.start)) = Start;
}

Place TileMap::placeOf(Cell cell) const {
  const Place place = sketch->drawing.space().placeOf(cell);
  return sketch->drawing.isTiled() ? place : placeAsTile(place);
}

U32 TileMap::costOf(Cell tile) const {
  const Drawing& drawing = sketch->drawing;
  if (isWall(tile)) return 1;
  if (drawing.isTiled()) return drawing.terrain(tile);
  const Place place{tile % size.width, tile / size.width};
  return place.x % 2 == 1 && place.y % 2 == 1
             ? drawing.terrain(drawing.space().cellAt(placeAsCell(place)))
             : 1;
}

void writeText(std::ostream& out, const TileMap& map) {
  for (std::uint32_t y = 0; y < map.size.height; ++y) {
    std::string line;
    for (std::uint32_t x = 0; x < map.size.width; ++x) {
      const TileMap::Kind kind = map.tiles[std::size_t{y} * map.size.width + x];
      if (map.sketch->drawing.isTiled()) {
        line += ".#*SE#"[kind];
      } else if (kind == TileMap::Wall) {
        constexpr std::array<std::string_view, 4> kBorders{"+", "---", "|", "###"};
        line += kBorders[x % 2 + 2 * (y % 2)];
      } else {
        line += x % 2 == 0 ? std::string{" #*SE "[kind]} : std::string{' ', " #*SE "[kind], ' '};
      }
    }
    out << line.erase(line.find_last_not_of(' ') + 1) << '\n';
  }
}

void writeCsv(std::ostream& out, const TileMap& map) {
  std::string line;
  for (Cell tile = 0; tile < map.tiles.size(); ++tile) {
    const U32 cost = map.costOf(tile);
    if (cost == 1 || map.tiles[tile] != TileMap::Floor) line += "01*SE1"[map.tiles[tile]];
    if (cost > 1) line += {'~', static_cast<char>('0' + cost)};
    line += (tile + 1) % map.size.width == 0 ? '\n' : ',';
    if (line.back() == '\n') out << std::exchange(line, "");
  }
}

}  // namespace clew
