#include "clew/generate/loops.hpp"

#include <cstdint>

namespace clew {
namespace {

bool isDeadEnd(const Maze& maze, Cell cell) { return maze.passages(cell).size() == 1; }

/// Opens a dead end if it can be done, and returns how many dead ends that removed.
unsigned breakThrough(Maze& maze, Cell cell, Random& random) {
  const DirSet walls = maze.grid().sides(cell) - maze.passages(cell);
  if (walls.empty()) return 0;
  const Dir dir = random.pick(walls);
  const bool meetsAnother = isDeadEnd(maze, maze.grid().neighbour(cell, dir));
  maze.carve(cell, dir);
  return meetsAnother ? 2 : 1;
}

}  // namespace

Steps openLoops(Maze& maze, int percent, Random random, Pace& pace, Tally& tally) {
  if (percent == 0) co_return;
  const Cell cells = maze.grid().cellCount();

  std::int64_t deadEnds = 0;
  for (Cell cell = 0; cell < cells; ++cell) {
    deadEnds += isDeadEnd(maze, cell) ? 1 : 0;
    co_await pace.effort(1);
  }

  std::int64_t toOpen = (deadEnds * percent + 50) / 100;
  const Shuffle order(cells, random);
  for (Word rank = 0; rank < order.size() && toOpen > 0; ++rank) {
    const Cell cell = order.itemAt(rank);
    co_await pace.effort(1);
    if (cell >= cells || !isDeadEnd(maze, cell)) continue;
    const unsigned opened = breakThrough(maze, cell, random);
    if (opened == 0) continue;
    toOpen -= opened;
    ++tally[Tally::Loops];
    tally[Tally::Head] = cell;
    co_await pace.step();
  }
}

}  // namespace clew
