// Caves from a cellular automaton: noise is smoothed by majority vote, and what is left apart is
// then joined by tunnels.

#include <utility>
#include <vector>

#include "algorithms/api/run.hpp"
#include "algorithms/generate/carving.hpp"
#include "maze/tiles.hpp"
#include "space/compass.hpp"

namespace clew::cave {
namespace {

constexpr CodeLine kPseudocode[]{
    {"scatter rock and floor at random", "By chance, {cell} starts as floor."},
    {"for a few rounds", "Round {round} begins.", CodeLine::Detail},
    {"  each tile follows its 3 x 3 majority",
     "In round {round}, {cell} is outvoted by the tiles round it and changes.", CellRule::Fixed},
    {"while there is too little floor, dig",
     "Too little floor is left, so a walk from the middle digs {cell}."},
    {"find the separate caves", "Finds the separate caves: {n}."},
    {"fill the tiny ones", "Fills {cell}, which is in a pocket too small to keep.",
     CellRule::Fixed},
    {"tunnel from the others to the rest",
     "Digs through {cell}, on the way to the nearest joined cave."},
};
using Line = LineOf<kPseudocode>;

constexpr OptionOf<int> kRock{
    {.id = "rock", .name = "Rock at the start, %", .least = 20, .most = 70, .fallback = 47}};
constexpr OptionOf<int> kRounds{
    {.id = "rounds", .name = "Rounds of smoothing", .most = 12, .fallback = 4}};
constexpr OptionOf<U32> kLeastFloor{
    {.id = "floor", .name = "Least floor, %", .most = 60, .since = 2}};

/// Pockets smaller than this are filled instead of joined.
constexpr U32 kSmallestCave = 6;

/// Holds a vote on each tile of a row. It counts the tiles as they were before the round, so it
/// remembers the row above.
class Ballot {
 public:
  explicit Ballot(const Maze& maze)
      : maze_(&maze), wasFloor_(maze.space().size().width), inColumn_(wasFloor_.size()) {}

  /// Call it for each inner row in order, before changing that row.
  void count(std::uint32_t y) {
    const Cell row = maze_->space().rowStart(y);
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
U32 merge(const Maze& maze, DisjointSets& caves, Cell tile, PortSet among = kOrthogonal) {
  U32 cave = caves.find(tile);
  for (const Port port : maze.passages(tile) & among) {
    const U32 other = caves.find(maze.space().neighbour(tile, port));
    if (other != cave) cave = caves.unite(cave, other);
  }
  return cave;
}

Steps scatter(Run& run) {
  Maze& maze = run.maze();
  const int rock = run.option(kRock);
  for (Cell tile = 0; tile < run.space().cellCount(); ++tile, co_await run.effort()) {
    if (maze.isBorder(tile) || run.random().percent(rock)) continue;
    maze.dig(tile);
    co_await run.step(Line("scatter rock and floor"), tile);
  }
}

Steps holdVote(Run& run) {
  Maze& maze = run.maze();
  const auto [width, height] = run.space().size();
  Ballot ballot(maze);
  for (std::uint32_t y = 1; y + 1 < height; ++y, co_await run.effort(width)) {
    ballot.count(y);
    for (Cell x = 1, tile = y * width + 1; x + 1 < width; ++x, ++tile) {
      if (ballot.electsFloor(x) == maze.isOpen(tile)) continue;
      flip(maze, tile);
      run.showRow(y);
      co_await run.step(Line("each tile follows its 3 x 3"), tile);
    }
  }
}

Steps digEnoughFloor(Run& run) {
  Maze& maze = run.maze();
  const auto [width, height] = run.space().size();
  const Cell middle = run.space().cellAt({width / 2, height / 2});
  if (maze.openings() == 0) maze.dig(middle);
  const std::uint64_t inside = std::uint64_t{width - 2} * (height - 2);
  const std::uint64_t leastFloor = (inside * run.option(kLeastFloor) + 99) / 100;
  for (Cell at = middle; maze.openings() < leastFloor; co_await run.effort()) {
    if (!maze.isOpen(at)) {
      maze.dig(at);
      co_await run.step(Line("while there is too little floor"), at);
    }
    const Cell next = run.space().neighbour(at, run.randomPort(at));
    if (!maze.isBorder(next)) at = next;
  }
}

Steps findCavesAndFillTinyOnes(Run& run, DisjointSets& caves) {
  Maze& maze = run.maze();
  const Cell tiles = run.space().cellCount();
  U32 largest = 0;
  for (Cell tile = 0; tile < tiles; ++tile, co_await run.effort(2)) {
    largest = std::max(largest, caves.sizeOf(merge(maze, caves, tile, {kNorth, kWest})));
  }
  co_await run.step(Line("find the separate caves"), kNoCell);

  for (Cell tile = 0; tile < tiles; ++tile, co_await run.effort()) {
    if (!maze.isOpen(tile) || caves.sizeOf(caves.find(tile)) >= std::min(kSmallestCave, largest))
      continue;
    maze.fill(tile);
    co_await run.step(Line("fill the tiny ones"), tile);
  }
}

Steps joinCaves(Run& run, DisjointSets& caves) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  // All the floor before `tile` is connected to `first`.
  Cell first = kNoCell;
  const auto isJoined = [&](Cell tile) {
    return maze.isOpen(tile) && caves.find(tile) == caves.find(first);
  };
  for (Cell tile = 0; tile < space.cellCount(); ++tile, co_await run.effort()) {
    if (maze.isOpen(tile)) first = std::min(first, tile);
    if (!maze.isOpen(tile) || isJoined(tile)) continue;
    const Cell end = nearestTile(space, tile, isJoined);
    for (Cell at = tile; at != end;) {
      at = space.neighbour(at, run.random().pick(portsNearer(space, at, end)));
      maze.dig(at);
      merge(maze, caves, at);
      co_await run.step(Line("tunnel from the others"), at);
    }
  }
}

Steps carve(Run& run) {
  DisjointSets& caves = run.keepSetsOfCells("");
  auto& round = run.keep<Counter>("round");
  co_await run.prepare();

  co_await scatter(run);
  while (round.value() < run.option(kRounds)) {
    round.add(1);
    run.at(Line("for a few rounds"), kNoCell);
    co_await holdVote(run);
  }
  run.hideBand();
  co_await digEnoughFloor(run);
  co_await findCavesAndFillTinyOnes(run, caves);
  co_await joinCaves(run, caves);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "cave",
      .name = "Cave",
      .family = "Digging tiles",
      .summary = "Noise, smoothed into caverns and joined by tunnels.",
      .cost = "Time n for each round. It keeps a set for each tile.",
      .rival = "dungeon",
      .guarantee = Guarantee::Connected,
      .needs = {Capability::Tiles, Capability::Compass},
      .smallest = {5, 5},
      .needsWholeGrid = true,
      .options = {kRock, kRounds, kLeastFloor},
      .key = {{"band", "The row being smoothed"}, {"sets", "Separate caves"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::cave
