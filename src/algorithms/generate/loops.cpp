#include "algorithms/generate/loops.hpp"

#include <cstdint>

namespace clew {
namespace {

bool isDeadEnd(const Maze& maze, Cell cell) { return maze.passages(cell).size() == 1; }

/// The sides through which one tile of rock parts a dead end from other floor. Digging there must
/// make a real loop, not just widen the corridor.
DirSet thinRock(const Maze& maze, Cell tile) {
  const Grid& grid = maze.grid();
  DirSet found;
  for (const Dir dir : grid.sides(tile) - maze.passages(tile)) {
    const Cell rock = grid.neighbour(tile, dir);
    if (maze.isBorder(rock)) continue;
    const DirSet floor = kOrthogonal - maze.sidesToClosed(rock) - DirSet{opposite(dir)};
    found.addIf(!floor.empty() && (floor & maze.passages(tile)).empty(), dir);
  }
  return found;
}

/// Opens a dead end if it can be done, and returns how many dead ends that removed.
unsigned breakThrough(Maze& maze, Cell cell, Random& random) {
  const Grid& grid = maze.grid();
  const bool tiles = grid.shape() == Shape::Tile;
  const DirSet walls = tiles ? thinRock(maze, cell) : grid.sides(cell) - maze.passages(cell);
  if (walls.empty()) return 0;
  const Dir dir = random.pick(walls);
  const Cell behind = grid.neighbour(cell, dir);
  if (tiles) {
    const DirSet ends = grid.sidesWhere(behind, [&](Cell other) { return isDeadEnd(maze, other); });
    maze.dig(behind);
    return ends.size();
  }
  const bool meetsAnother = isDeadEnd(maze, behind);
  maze.carve(cell, dir);
  return meetsAnother ? 2 : 1;
}

}  // namespace

Steps openLoops(Maze& maze, int percent, Random random, Tally& tally) {
  if (percent == 0) co_return;
  tally[Tally::BandFirst] = tally[Tally::BandLast] = kNoCell;
  const Cell cells = maze.grid().cellCount();

  std::int64_t deadEnds = 0;
  for (Cell cell = 0; cell < cells; ++cell) {
    deadEnds += isDeadEnd(maze, cell) ? 1 : 0;
    co_await Pace::effort(1);
  }

  std::int64_t toOpen = (deadEnds * percent + 50) / 100;
  const Shuffle order(cells, random);
  for (U32 rank = 0; rank < order.size() && toOpen > 0; ++rank) {
    const Cell cell = order.itemAt(rank);
    co_await Pace::effort(1);
    if (cell >= cells || !isDeadEnd(maze, cell)) continue;
    const unsigned opened = breakThrough(maze, cell, random);
    if (opened == 0) continue;
    toOpen -= opened;
    ++tally[Tally::Loops];
    tally[Tally::Head] = cell;
    co_await Pace::step();
  }
}

}  // namespace clew
