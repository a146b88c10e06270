#include "algorithms/generate/loops.hpp"

#include <cstdint>

#include "space/compass.hpp"

namespace clew {
namespace {

bool isDeadEnd(const Maze& maze, Cell cell) { return maze.passages(cell).size() == 1; }

/// The sides through which one tile of rock parts a dead end from other floor. Digging there must
/// make a real loop, not just widen the corridor.
PortSet thinRock(const Maze& maze, Cell tile) {
  const Space& space = maze.space();
  PortSet found;
  for (const Port port : space.ports(tile) - maze.passages(tile)) {
    const Cell rock = space.neighbour(tile, port);
    if (maze.isBorder(rock)) continue;
    const PortSet floor = kOrthogonal - maze.portsToClosed(rock) - PortSet{opposite(port)};
    found.addIf(!floor.empty() && (floor & maze.passages(tile)).empty(), port);
  }
  return found;
}

/// Opens a dead end if it can be done, and returns how many dead ends that removed.
unsigned breakThrough(Maze& maze, Cell cell, Random& random) {
  const Space& space = maze.space();
  const bool tiles = space.has(Capability::Tiles);
  const PortSet walls = tiles ? thinRock(maze, cell) : space.ports(cell) - maze.passages(cell);
  if (walls.empty()) return 0;
  const Port port = random.pick(walls);
  const Cell behind = space.neighbour(cell, port);
  if (tiles) {
    const PortSet ends =
        space.portsWhere(behind, [&](Cell other) { return isDeadEnd(maze, other); });
    maze.dig(behind);
    return ends.size();
  }
  const bool meetsAnother = isDeadEnd(maze, behind);
  maze.carve(cell, port);
  return meetsAnother ? 2 : 1;
}

}  // namespace

Steps openLoops(Maze& maze, int percent, Random random, Tally& tally) {
  if (percent == 0) co_return;
  tally[Tally::BandFirst] = tally[Tally::BandLast] = kNoCell;
  const Cell cells = maze.space().cellCount();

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
