// Caves from a cellular automaton: noise is smoothed by majority vote, and what is left apart is
// then joined by tunnels.

#include <vector>

#include "clew/algorithm/run.hpp"
#include "clew/grid/tiles.hpp"

namespace clew {
namespace {

enum Line : std::uint8_t { Scatter, EachRound, Vote, Find, Fill, Tunnel };

/// Pockets smaller than this are filled instead of joined.
constexpr Word kSmallestCave = 6;

/// Holds a vote on each tile in turn. It counts the tiles as they were before the round, so it
/// remembers the last row and a bit of those that it has changed.
class Ballot {
 public:
  explicit Ballot(const Maze& maze) : maze_(&maze), wasFloor_(maze.grid().size().width + 2) {}

  /// Call it for every tile, in order.
  bool electsFloor(Cell tile) {
    const Grid& grid = maze_->grid();
    wasFloor_[tile % wasFloor_.size()] = maze_->isOpen(tile);
    if (maze_->isBorder(tile)) return false;
    int floor = maze_->isOpen(tile) ? 1 : 0;
    for (const Dir dir : kOrthogonal | kDiagonal) {
      const Cell other = grid.neighbour(tile, dir);
      floor += (other < tile ? wasFloor_[other % wasFloor_.size()] : maze_->isOpen(other)) ? 1 : 0;
    }
    return floor >= 5;
  }

 private:
  const Maze* maze_;
  std::vector<bool> wasFloor_;
};

/// Unites a floor tile's cave with those that it touches.
void merge(const Maze& maze, DisjointSets& caves, Cell tile) {
  for (const Dir dir : maze.passages(tile)) {
    const Word other = caves.find(maze.grid().neighbour(tile, dir));
    if (other != caves.find(tile)) caves.unite(caves.find(tile), other);
  }
}

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  const Cell tiles = grid.cellCount();
  const int rock = run.option("rock");
  DisjointSets& caves = run.keepSets("", tiles);
  while (!caves.zeroSome()) co_await Run::rest();
  Counter& round = run.keep<Counter>("round");

  for (Cell tile = 0; tile < tiles; ++tile, co_await run.effort()) {
    if (maze.isBorder(tile) || run.random().percent(rock)) continue;
    maze.dig(tile);
    co_await run.step(Scatter, tile);
  }

  while (round.value() < run.option("rounds")) {
    round.add(1);
    run.line(EachRound, kNoCell);
    Ballot ballot(maze);
    for (Cell tile = 0; tile < tiles; ++tile, co_await run.effort(4)) {
      const bool floor = ballot.electsFloor(tile);
      if (floor == maze.isOpen(tile)) continue;
      floor ? maze.dig(tile) : maze.fill(tile);
      run.showRow(grid.placeOf(tile).y);
      co_await run.step(Vote, tile);
    }
  }
  run.hideBand();

  if (maze.openings() == 0) maze.dig(grid.cellAt({grid.size().width / 2, grid.size().height / 2}));
  Word largest = 0;
  for (Cell tile = 0; tile < tiles; ++tile, co_await run.effort(2)) {
    merge(maze, caves, tile);
    largest = std::max(largest, caves.sizeOf(caves.find(tile)));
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
      const Word distance = grid.distance(at, end);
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

Algorithm cave() {
  return {
      .id = "cave",
      .name = "Cave",
      .family = "Digging tiles",
      .summary = "Noise, smoothed into caverns and joined by tunnels.",
      .guarantee = Guarantee::Connected,
      .shapes = {Shape::Tile},
      .smallest = {5, 5},
      .options =
          {{.id = "rock", .name = "Rock at the start, %", .least = 20, .most = 70, .fallback = 47},
           {.id = "rounds", .name = "Rounds of smoothing", .most = 12, .fallback = 4}},
      .key = {{"band", "The row being smoothed"}, {"sets", "Separate caves"}},
      .pseudocode =
          {
              "scatter rock and floor at random",
              "for a few rounds",
              "  each tile follows its 3 x 3 majority",
              "find the separate caves",
              "fill the tiny ones",
              "tunnel from the others to the rest",
          },
      .run = carve,
  };
}

}  // namespace clew
