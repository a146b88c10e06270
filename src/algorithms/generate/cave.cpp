// Caves from a cellular automaton: noise is smoothed by majority vote, and what is left apart is
// then joined by tunnels.

#include <utility>
#include <vector>

#include "algorithms/api/run.hpp"
#include "maze/tiles.hpp"

namespace clew::cave {
namespace {

enum Line : std::uint8_t { Scatter, EachRound, Vote, Widen, Find, Fill, Tunnel };

/// Pockets smaller than this are filled instead of joined.
constexpr U32 kSmallestCave = 6;

/// Holds a vote on each tile of a row. It counts the tiles as they were before the round, so it
/// remembers the row above.
class Ballot {
 public:
  explicit Ballot(const Maze& maze)
      : maze_(&maze), wasFloor_(maze.grid().size().width), inColumn_(wasFloor_.size()) {}

  /// Call it for each inner row in order, before changing that row.
  void count(std::uint32_t y) {
    const Cell row = maze_->grid().rowStart(y);
    const auto width = static_cast<Cell>(wasFloor_.size());
    for (Cell x = 0; x < width; ++x) {
      const auto here = static_cast<std::uint8_t>(maze_->isOpen(row + x));
      const auto below = static_cast<std::uint8_t>(maze_->isOpen(row + width + x));
      inColumn_[x] = static_cast<std::uint8_t>(std::exchange(wasFloor_[x], here) + here + below);
    }
  }
  bool electsFloor(std::uint32_t x) const {
    return inColumn_[x - 1] + inColumn_[x] + inColumn_[x + 1] >= 5;
  }

 private:
  const Maze* maze_;
  std::vector<std::uint8_t> wasFloor_;
  /// The floor in each column of this row and those above and below it.
  std::vector<std::uint8_t> inColumn_;
};

void flip(Maze& maze, Cell tile) { maze.isOpen(tile) ? maze.fill(tile) : maze.dig(tile); }

/// Unites a floor tile's cave with those that it touches, and returns it.
U32 merge(const Maze& maze, DisjointSets& caves, Cell tile, DirSet among = kOrthogonal) {
  U32 cave = caves.find(tile);
  for (const Dir dir : maze.passages(tile) & among) {
    const U32 other = caves.find(maze.grid().neighbour(tile, dir));
    if (other != cave) cave = caves.unite(cave, other);
  }
  return cave;
}

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  const Cell tiles = grid.cellCount();
  const auto [width, height] = grid.size();
  const int rock = run.option("rock");
  DisjointSets& caves = run.keepSets("", tiles);
  while (!caves.zeroSome()) co_await Run::rest();
  auto& round = run.keep<Counter>("round");

  for (Cell tile = 0; tile < tiles; ++tile, co_await run.effort()) {
    if (maze.isBorder(tile) || run.random().percent(rock)) continue;
    maze.dig(tile);
    co_await run.step(Scatter, tile);
  }

  while (round.value() < run.option("rounds")) {
    round.add(1);
    run.line(EachRound, kNoCell);
    Ballot ballot(maze);
    for (std::uint32_t y = 1; y + 1 < height; ++y, co_await run.effort(width)) {
      ballot.count(y);
      for (Cell x = 1, tile = y * width + 1; x + 1 < width; ++x, ++tile) {
        if (ballot.electsFloor(x) == maze.isOpen(tile)) continue;
        flip(maze, tile);
        run.showRow(y);
        co_await run.step(Vote, tile);
      }
    }
  }
  run.hideBand();

  const Cell middle = grid.cellAt({width / 2, height / 2});
  if (maze.openings() == 0) maze.dig(middle);
  const std::uint64_t inside = std::uint64_t{width - 2} * (height - 2);
  const std::uint64_t leastFloor = (inside * static_cast<U32>(run.option("floor")) + 99) / 100;
  for (Cell at = middle; maze.openings() < leastFloor; co_await run.effort()) {
    if (!maze.isOpen(at)) {
      maze.dig(at);
      co_await run.step(Widen, at);
    }
    const Cell next = grid.neighbour(at, run.randomSide(at));
    if (!maze.isBorder(next)) at = next;
  }

  U32 largest = 0;
  for (Cell tile = 0; tile < tiles; ++tile, co_await run.effort(2)) {
    largest = std::max(largest, caves.sizeOf(merge(maze, caves, tile, {Dir::N, Dir::W})));
  }
  co_await run.step(Find, kNoCell);

  for (Cell tile = 0; tile < tiles; ++tile, co_await run.effort()) {
    if (!maze.isOpen(tile) || caves.sizeOf(caves.find(tile)) >= std::min(kSmallestCave, largest))
      continue;
    maze.fill(tile);
    co_await run.step(Fill, tile);
  }

  // All the floor before `tile` is connected to `first`.
  Cell first = kNoCell;
  const auto isJoined = [&](Cell tile) {
    return maze.isOpen(tile) && caves.find(tile) == caves.find(first);
  };
  for (Cell tile = 0; tile < tiles; ++tile, co_await run.effort()) {
    if (maze.isOpen(tile)) first = std::min(first, tile);
    if (!maze.isOpen(tile) || isJoined(tile)) continue;
    const Cell end = nearestTile(grid, tile, isJoined);
    for (Cell at = tile; at != end;) {
      const U32 distance = grid.distance(at, end);
      at = grid.neighbour(at, run.random().pick(grid.sidesWhere(at, [&](Cell next) {
        return grid.distance(next, end) < distance;
      })));
      maze.dig(at);
      merge(maze, caves, at);
      co_await run.step(Tunnel, at);
    }
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "cave",
      .name = "Cave",
      .family = "Digging tiles",
      .summary = "Noise, smoothed into caverns and joined by tunnels.",
      .guarantee = Guarantee::Connected,
      .shapes = {Shape::Tile},
      .smallest = {5, 5},
      .needsWholeGrid = true,
      .options =
          {{.id = "rock", .name = "Rock at the start, %", .least = 20, .most = 70, .fallback = 47},
           {.id = "rounds", .name = "Rounds of smoothing", .most = 12, .fallback = 4},
           {.id = "floor", .name = "Least floor, %", .most = 60}},
      .key = {{"band", "The row being smoothed"}, {"sets", "Separate caves"}},
      .pseudocode =
          {
              {"scatter rock and floor at random", "By chance, {cell} starts as floor."},
              {"for a few rounds", "Round {round} begins.", CodeLine::Detail},
              {"  each tile follows its 3 x 3 majority",
               "In round {round}, {cell} is outvoted by the tiles round it and changes."},
              {"while there is too little floor, dig",
               "Too little floor is left, so a walk from the middle digs {cell}."},
              {"find the separate caves", "Finds the separate caves: {n}."},
              {"fill the tiny ones", "Fills {cell}, which is in a pocket too small to keep."},
              {"tunnel from the others to the rest",
               "Digs through {cell}, on the way to the nearest joined cave."},
          },
      .run = carve,
  };
}

}  // namespace clew::cave
