#include "scene/problems.hpp"

#include <algorithm>
#include <array>

namespace clew {
namespace {

using Tile = Drawing::Tile;

std::array<Place, 2> leftAndRight(Size size) {
  return {{{size.width / 6, size.height / 2}, {size.width - 1 - size.width / 6, size.height / 2}}};
}

/// The start is below the trap's mouth. So a search that goes in leaves by the longer way round.
std::array<Place, 2> besideTrap(Size size) {
  auto [start, goal] = leftAndRight(size);
  start.y = size.height - size.height / 4;
  goal.y = size.height / 4 + size.height / 7;
  return {start, goal};
}

/// From one corner to another, inclusive.
void fillBox(Drawing& tiles, Place first, Place last, Tile tile = Tile::Rock) {
  for (U32 y = std::min(first.y, last.y); y <= std::max(first.y, last.y); ++y) {
    for (U32 x = first.x; x <= last.x; ++x) tiles.setTile(tiles.space().cellAt({x, y}), tile);
  }
}

void drawWall(Drawing& tiles, Random& /*random*/) {
  const auto [width, height] = tiles.space().size();
  fillBox(tiles, {width / 2, height / 5}, {width / 2, height - 1 - height / 5});
}

void drawTrap(Drawing& tiles, Random& /*random*/) {
  const auto [width, height] = tiles.space().size();
  const U32 back = 2 * width / 3;
  const U32 top = height / 4;
  const U32 bottom = height - 1 - top;
  fillBox(tiles, {back, top}, {back, bottom});
  for (const U32 y : {top, bottom}) fillBox(tiles, {width / 3 + 1, y}, {back, y});
}

/// Two rooms in each of three columns, with a door in each stretch of wall.
void drawRooms(Drawing& tiles, Random& random) {
  const auto [width, height] = tiles.space().size();
  const auto wallWithDoor = [&](Place first, Place last) {
    fillBox(tiles, first, last);
    const Place door{first.x + random.below(last.x - first.x + 1),
                     first.y + random.below(last.y - first.y + 1)};
    fillBox(tiles, door, door, Tile::Floor);
  };
  const std::array sides{width / 3, 2 * width / 3};
  const U32 across = height / 3;
  fillBox(tiles, {0, across}, {width - 1, across});
  wallWithDoor({0, across}, {sides[0] - 1, across});
  wallWithDoor({sides[0] + 1, across}, {sides[1] - 1, across});
  wallWithDoor({sides[1] + 1, across}, {width - 1, across});
  for (const U32 x : sides) {
    wallWithDoor({x, 0}, {x, across - 1});
    wallWithDoor({x, across + 1}, {x, height - 1});
  }
}

/// A wandering way from start to goal is kept clear, so that there always is one.
void drawRocks(Drawing& tiles, Random& random) {
  constexpr int kPercent = 27;
  const Size size = tiles.space().size();
  for (Cell cell = 0; cell < tiles.space().cellCount(); ++cell) {
    if (random.percent(kPercent)) tiles.setTile(cell, Tile::Rock);
  }
  const auto [start, goal] = leftAndRight(size);
  for (Place at = start; at.x <= goal.x; ++at.x) {
    const U32 wandered = std::clamp(at.y + random.below(5), 2U, size.height + 1) - 2;
    const U32 y = at.x == goal.x ? goal.y : wandered;
    fillBox(tiles, at, {at.x, y}, Tile::Floor);
    at.y = y;
  }
}

/// An oval between start and goal, which costs more towards its middle.
void drawSwamp(Drawing& tiles, Random& /*random*/) {
  const auto [width, height] = tiles.space().size();
  for (Cell cell = 0; cell < tiles.space().cellCount(); ++cell) {
    const auto [x, y] = tiles.space().placeOf(cell);
    // In hundredths of its two radii.
    const std::int64_t across = (std::int64_t{x} - width / 2) * 400 / width;
    const std::int64_t down = (std::int64_t{y} - height / 2) * 300 / height;
    const std::int64_t depth = 10'000 - across * across - down * down;
    if (depth > 0) tiles.setTerrain(cell, static_cast<U32>(3 + depth * 6 / 10'000));
  }
}

constexpr std::array kProblems{
    Problem{"field", "Open field", "Nothing is in the way. Draw on it.",
            [](Drawing& /*tiles*/, Random& /*random*/) {}, leftAndRight},
    Problem{"wall", "One wall", "The straight way is barred.", drawWall, leftAndRight},
    Problem{"trap", "U-shaped trap", "Heading for the goal leads into a dead end.", drawTrap,
            besideTrap},
    Problem{"rooms", "Rooms", "Six rooms, with doors that the seed places.", drawRooms,
            leftAndRight},
    Problem{"rocks", "Scattered rocks", "Many small detours, from the seed.", drawRocks,
            leftAndRight},
    Problem{"swamp", "Swamp", "The shortest way is not the cheapest.", drawSwamp, leftAndRight},
};

}  // namespace

Drawing Problem::drawn(Size size, std::string_view seed) const {
  Drawing tiles(Shape::Tile, size);
  Random random(seed, Stream::Carving);
  draw(tiles, random);
  return tiles;
}

std::span<const Problem> problems() { return kProblems; }

}  // namespace clew
