#include "maze/edits.hpp"

#include <algorithm>
#include <ranges>

#include "maze/tiles.hpp"
#include "space/compass.hpp"

namespace clew {
namespace {

unsigned wallBitsOf(const Drawing& drawing, Cell cell) {
  if (drawing.isTiled()) return drawing.isFloor(cell) ? 0 : 1;
  return drawing.bytes()[cell] & 0x0fU;
}

/// A tile and those around it.
std::vector<Cell> blockAround(const Space& space, Cell tile) {
  std::vector<Cell> block{tile};
  const auto [x, y] = space.placeOf(tile);
  for (const Port port : kOrthogonal | kDiagonal) {
    const Place near{x + static_cast<U32>(columnStep(port)), y + static_cast<U32>(rowStep(port))};
    if (space.holds(near)) block.push_back(space.cellAt(near));
  }
  return block;
}

}  // namespace

Edits withChanges(const Edits& edits, const Drawing& before, const Drawing& after) {
  Edits merged;
  auto old = edits.begin();
  for (Cell cell = 0; cell < before.bytes().size(); ++cell) {
    const bool wasEdited = old != edits.end() && old->cell == cell;
    if (!wasEdited && before.bytes()[cell] == after.bytes()[cell]) continue;
    Edit edit = wasEdited ? *old++ : Edit{cell};
    const unsigned built = wallBitsOf(after, cell) & ~wallBitsOf(before, cell);
    const unsigned cleared = wallBitsOf(before, cell) & ~wallBitsOf(after, cell);
    // Taking down a wall that was drawn here leaves the maze as it was, and so no edit.
    const unsigned wasBuilt = std::exchange(
        edit.built,
        static_cast<std::uint8_t>((edit.built & ~cleared) | (built & ~unsigned{edit.cleared})));
    edit.cleared = static_cast<std::uint8_t>((edit.cleared & ~built) | (cleared & ~wasBuilt));
    if (before.terrain(cell) != after.terrain(cell))
      edit.cost = static_cast<std::uint8_t>(after.terrain(cell));
    if (edit != Edit{cell}) merged.push_back(edit);
  }
  return merged;
}

Edits combined(const Edits& earlier, const Edits& later) {
  Edits all;
  auto old = earlier.begin();
  for (Edit edit : later) {
    while (old != earlier.end() && old->cell < edit.cell) all.push_back(*old++);
    const Edit before = old != earlier.end() && old->cell == edit.cell ? *old++ : Edit{edit.cell};
    all.push_back({edit.cell,
                   static_cast<std::uint8_t>((before.built & ~edit.cleared) | edit.built),
                   static_cast<std::uint8_t>((before.cleared & ~edit.built) | edit.cleared),
                   edit.cost != 0 ? edit.cost : before.cost});
  }
  all.insert(all.end(), old, earlier.end());
  return all;
}

void AppliedEdits::remember(const Maze& maze, Cell cell) {
  words_.emplace_back(cell, maze.at(cell).bare());
}

std::vector<Cell> AppliedEdits::apply(const Edits& edits, Maze& maze, const Drawing* drawing,
                                      bool diagonals) {
  const Space& space = maze.space();
  const std::size_t first = words_.size();
  if (first == 0) openings_ = maze.openings();
  for (const Edit& edit : edits) {
    if (space.has(Capability::Tiles)) {
      editTile(edit, maze, drawing, diagonals);
      continue;
    }
    for (const Port port : space.ports(edit.cell)) {
      const Side owner = space.ownerOf(edit.cell, port);
      const Cell other = space.neighbour(edit.cell, port);
      const bool isOpen = maze.passages(edit.cell).has(port);
      const bool changes = ((isOpen ? edit.built : edit.cleared) >> Space::rankOf(owner) & 1U) != 0;
      if (owner.cell != edit.cell || !changes || !maze.isOpen(edit.cell) || !maze.isOpen(other))
        continue;
      remember(maze, edit.cell);
      remember(maze, other);
      isOpen ? maze.wall(edit.cell, port) : static_cast<void>(maze.carve(edit.cell, port));
      const Port back = space.back(edit.cell, port);
      if (!space.waysFrom(other).has(back)) maze.set(other, maze.at(other).withWall(back));
    }
  }
  std::vector<Cell> touched;
  for (std::size_t i = first; i < words_.size(); ++i) touched.push_back(words_[i].first);
  return touched;
}

void AppliedEdits::editTile(const Edit& edit, Maze& maze, const Drawing* drawing, bool diagonals) {
  if (edit.built == 0 && edit.cleared == 0) return;
  const Space& space = maze.space();
  const std::vector<Cell> block = blockAround(space, edit.cell);
  for (const Cell tile : block) remember(maze, tile);
  edit.built != 0 ? maze.fill(edit.cell) : maze.dig(edit.cell);

  for (const Port port : maze.passages(edit.cell) & kOrthogonal) {
    const auto isWater = [&](Cell tile) {
      return drawing != nullptr && drawing->tile(tile) == Drawing::Tile::Water;
    };
    const Cell other = space.neighbour(edit.cell, port);
    if (isWater(other) == isWater(edit.cell)) continue;
    maze.set(edit.cell, maze.at(edit.cell).withWall(port));
    maze.set(other, maze.at(other).withWall(opposite(port)));
  }
  if (!diagonals) return;
  for (const Cell tile : block) {
    for (const Port port : kDiagonal) maze.set(tile, maze.at(tile).withWall(port));
    addDiagonals(maze, tile);
  }
}

void AppliedEdits::takeOff(Maze& maze) {
  if (words_.empty()) return;
  for (const auto& [cell, state] : std::views::reverse(words_)) maze.set(cell, state);
  maze.countOpenings(static_cast<int>(openings_ - maze.openings()));
  words_.clear();
}

void AppliedEdits::reprice(const Edits& edits, Costs& costs, const Space& space) {
  const bool paints = std::ranges::any_of(edits, [](const Edit& edit) { return edit.cost != 0; });
  if (!paints && prices_.empty()) return;
  if (prices_.empty()) hadTerrain_ = costs.hasTerrain();
  const bool diagonals = costs.hasDiagonals();
  std::vector<std::uint8_t> terrain = costs.takeTerrain();
  terrain.resize(space.cellCount(), 1);
  for (const auto& [cell, cost] : std::exchange(prices_, {})) terrain[cell] = cost;
  for (const Edit& edit : edits) {
    if (edit.cost != 0)
      prices_.emplace_back(edit.cell, std::exchange(terrain[edit.cell], edit.cost));
  }
  if (!hadTerrain_ && std::ranges::all_of(edits, [](const Edit& edit) { return edit.cost <= 1; }))
    terrain.clear();
  costs = Costs(space, diagonals, std::move(terrain));
}

}  // namespace clew
