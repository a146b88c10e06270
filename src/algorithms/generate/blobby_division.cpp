// Jamis Buck's blobby division: two blobs race to fill a region, and a wall goes where they meet.

#include "algorithms/api/run.hpp"

namespace clew::blobby_division {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Seed, Grow, Wall, Push };

constexpr Mark kUnclaimed = Mark::Noticed;
constexpr Mark kFirstBlob = Mark::Active;
constexpr Mark kSecondBlob = Mark::Water;

DirSet passagesTo(const Maze& maze, Cell cell, Mark mark) {
  return maze.passages(cell) &
         maze.grid().sidesWhere(cell, [&](Cell next) { return maze.markOf(next) == mark; });
}

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  Random& random = run.random();
  // The waiting regions' cells lie end to end in one list, the next region last.
  List& cells = run.keep<List>("", grid.cellCount());
  List& regionStarts = run.keep<List>("regions");
  List& growing = run.keep<List>("");
  List& border = run.keep<List>("");
  run.exhibit(Exhibit::queue("growing edge", growing));

  while (!maze.openSome()) co_await Run::rest();
  for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
    if (grid.has(cell)) cells.push(cell);
    co_await run.effort();
  }
  regionStarts.push(0);
  co_await run.step(Begin, kNoCell);

  for (; !regionStarts.empty(); co_await run.effort()) {
    const U32 first = regionStarts.popBack();
    const U32 size = cells.size() - first;
    if (size < 3) {  // Two cells have one edge between them, which would be the gap.
      cells.truncate(first);
      continue;
    }
    for (U32 i = first; i < cells.size(); ++i) {
      maze.mark(cells[i], kUnclaimed);
      co_await run.effort();
    }
    const U32 one = random.below(size);
    growing.push(cells[first + one]);
    growing.push(cells[first + (one + 1 + random.below(size - 1)) % size]);
    maze.mark(growing.front(), kFirstBlob);
    maze.mark(growing.back(), kSecondBlob);
    co_await run.step(Seed, growing.front());

    while (!growing.empty()) {
      const U32 index = random.below(growing.size());
      const DirSet free = passagesTo(maze, growing[index], kUnclaimed);
      if (free.empty()) {
        growing.takeAt(index);
        continue;
      }
      growing.push(grid.neighbour(growing[index], random.pick(free)));
      maze.mark(growing.back(), maze.markOf(growing[index]));
      co_await run.step(Grow, growing.back());
    }

    // Find where the blobs meet, while moving the first one's cells to the front of the region.
    U32 second = first;
    for (U32 i = first; i < cells.size(); ++i, co_await run.effort(4)) {
      const Cell cell = cells[i];
      if (maze.markOf(cell) != kFirstBlob) continue;
      for (const Dir dir : passagesTo(maze, cell, kSecondBlob)) border.push(grid.edgeAt(cell, dir));
      cells.set(i, cells[second]);
      cells.set(second++, cell);
    }
    border.takeAt(random.below(border.size()));
    while (!border.empty()) {
      const Side side = grid.sideOf(border.popBack());
      maze.wall(side.cell, side.dir);
      co_await run.step(Wall, side.cell);
    }

    run.line(Push, kNoCell);
    for (U32 i = first; i < cells.size(); ++i) {
      maze.unmark(cells[i]);
      co_await run.effort();
    }
    regionStarts.push(first);
    regionStarts.push(second);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "blobby-division",
      .name = "Blobby division",
      .family = "Adding walls",
      .summary = "Splits regions along the ragged line where two blobs meet.",
      .guarantee = Guarantee::Perfect,
      .shapes = kWalledShapes,
      .key = {{"noticed", "The region"}, {"active", "One blob"}, {"water", "The other blob"}},
      .pseudocode =
          {
              {"start with one open region", "Starts with no walls at all."},
              {"while a region can be split"},
              {"  seed two blobs in it",
               "Seeds two blobs in the next region, one of them at {cell}."},
              {"  grow them until it is full", "A blob spreads to {cell}."},
              {"  wall them apart, but for one gap",
               "Puts up a wall beside {cell}, where the blobs meet."},
              {"  put both blobs on the stack", "Each blob becomes a region to split in its turn.",
               CodeLine::Detail},
          },
      .run = carve,
  };
}

}  // namespace clew::blobby_division
