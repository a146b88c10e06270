// Jump point search (Harabor and Grastien 2011), in the form that cuts no corners: A* that skips
// over open ground, and lists only the tiles where a shortest path might have to turn.

#include <utility>

#include "clew/algorithm/run.hpp"
#include "clew/solve/heuristic.hpp"
#include "clew/solve/open_list.hpp"

namespace clew {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Test, Scan, Add, Fail };

/// The rules that pick one path out of those that are equally short: it takes its "leading" moves
/// as early as it can. Those are the diagonal ones, or without diagonals, the vertical ones.
class Jumps {
 public:
  explicit Jumps(Run& run)
      : maze_(&run.maze()), goal_(run.goal()), diagonals_(run.costs().hasDiagonals()) {}

  /// The ways that a path may always turn after a move. Only a leading move has any.
  DirSet branches(Dir dir) const {
    if (diagonals_) return isDiagonal(dir) ? DirSet{turned(dir, -1), turned(dir, 1)} : DirSet{};
    return rowStep(dir) != 0 ? DirSet{Dir::E, Dir::W} : DirSet{};
  }

  /// The turns that could not have been made a tile earlier, because rock was in the way.
  DirSet forced(Cell tile, Dir dir) const {
    if (!branches(dir).empty()) return {};
    const DirSet opened =
        maze_->passages(tile) - maze_->passages(maze_->grid().neighbour(tile, opposite(dir)));
    DirSet turns;
    for (const int way : {-1, 1}) {
      if (opened.has(turned(dir, 2 * way)))
        turns = turns | DirSet{turned(dir, 2 * way), turned(dir, way)};
    }
    return turns;
  }

  /// Moves on one tile if it can, and shows that the tile was scanned.
  bool advance(Cell& tile, Dir dir) {
    if (!maze_->passages(tile).has(dir)) return false;
    tile = maze_->grid().neighbour(tile, dir);
    if (maze_->markOf(tile) == Mark::None) maze_->mark(tile, Mark::Noticed);
    ++scanned_;
    return true;
  }

  bool isJumpPoint(Cell tile, Dir dir) {
    if (mustStop(tile, dir)) return true;
    for (const Dir branch : branches(dir)) {
      for (Cell along = tile; advance(along, branch);) {
        if (mustStop(along, branch)) return true;
      }
    }
    return false;
  }

  Step takeScanned() { return std::exchange(scanned_, 0); }

 private:
  bool mustStop(Cell tile, Dir dir) const { return tile == goal_ || !forced(tile, dir).empty(); }

  Maze* maze_;
  Cell goal_;
  bool diagonals_;
  Step scanned_ = 0;
};

Steps solve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  const Heuristic estimate(grid, run.costs(), Heuristic::Kind::Grid, run.goal());
  Jumps jumps(run);
  OpenList open(run);
  Table& g = run.keep<Table>(grid.cellCount());
  Table& lastJump = run.keep<Table>(grid.cellCount());  // Its origin and its direction.
  while (!g.zeroSome() || !lastJump.zeroSome()) co_await Run::rest();
  const auto headingAt = [&](Cell tile) { return static_cast<Dir>(lastJump[tile] % kDirCount); };

  // Points the tiles of the jump to a tile back along it, and returns where that jump began.
  const auto layJump = [&](Cell tile, bool overwrite) {
    const Cell origin = lastJump[tile] / kDirCount;
    const Dir back = opposite(headingAt(tile));
    for (; tile != origin && tile != run.start(); tile = grid.neighbour(tile, back)) {
      if (!overwrite && maze.at(tile).hasFrom()) break;
      maze.set(tile, maze.at(tile).withFrom(back));
    }
    return origin;
  };

  run.addToFrontier(run.start());
  open.push(run.start(), 0);
  run.line(Begin, run.start());

  while (!open.empty()) {
    Cell tile = open.pop();
    if (maze.markOf(tile) == Mark::Visited) continue;
    run.visit(tile);
    run.line(Take, tile);
    if (tile == run.goal()) {
      for (; tile != run.start(); tile = layJump(tile, true)) co_await run.effort();
      co_return run.finish(Test, Outcome::Solved);
    }

    DirSet ways = maze.passages(tile);
    if (tile != run.start()) {
      layJump(tile, false);
      const Dir heading = headingAt(tile);
      ways = ways & (DirSet{heading} | jumps.branches(heading) | jumps.forced(tile, heading));
    }
    for (const Dir dir : ways) {
      run.line(Scan, tile);
      Word cost = g[tile];
      Cell next = tile;
      bool found = false;
      while (!found && jumps.advance(next, dir)) {
        cost += isDiagonal(dir) ? run.costs().diagonal() : run.costs().straight();
        found = jumps.isJumpPoint(next, dir);
        co_await run.effort(jumps.takeScanned());
      }
      const Mark mark = maze.markOf(next);
      if (!found || mark == Mark::Visited || (mark == Mark::Frontier && cost >= g[next])) continue;
      g.set(next, cost);
      lastJump.set(next, tile * kDirCount + indexOf(dir));
      run.addToFrontier(next);
      open.push(next, std::uint64_t{cost} + estimate(next), estimate(next));
      run.line(Add, next);
    }
    co_await run.step(Repeat, tile);
  }
  run.finish(Fail, Outcome::NoPath);
}

}  // namespace

Algorithm jps() {
  return {
      .id = "jps",
      .name = "Jump point search",
      .family = "Guided search",
      .summary = "A* that leaps across open floor. It takes no account of terrain.",
      .guarantee = Guarantee::Shortest,
      .shapes = {Shape::Tile},
      .options = {tiesOption(true)},
      .key = {{"visited", "Jump points taken"}, {"noticed", "Scanned"}, {"frontier", "Frontier"}},
      .pseudocode =
          {
              "put the start on the open list",
              "while the list is not empty",
              "  take the tile with lowest f",
              "  if it is the goal, stop",
              "  scan each way worth going",
              "    add the jump point that ends it",
              "there is no path",
          },
      .run = solve,
  };
}

}  // namespace clew
