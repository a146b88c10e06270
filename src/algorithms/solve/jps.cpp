// Jump point search (Harabor and Grastien 2011), in the form that cuts no corners: A* that skips
// over open ground, and lists only the tiles where a shortest path might have to turn.

#include <array>
#include <utility>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "algorithms/solve/open_list.hpp"

namespace clew::jps {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Test, Scan, Add, Fail };

/// The rules that pick one path out of those that are equally short: it takes its "leading" moves
/// as early as it can. Those are the diagonal ones, or without diagonals, the vertical ones.
class Jumps {
 public:
  explicit Jumps(Run& run) : maze_(&run.maze()), goal_(run.goal()) {
    const bool diagonals = run.costs().hasDiagonals();
    for (const Dir dir : kOrthogonal | kDiagonal) {
      const bool leads = diagonals ? isDiagonal(dir) : rowStep(dir) != 0;
      const int turn = leads && diagonals ? 1 : 2;
      (leads ? branches_ : flanks_)[indexOf(dir)] = {turned(dir, -turn), turned(dir, turn)};
    }
  }

  /// The ways worth going after a jump: on, along its branches, and round any corner just passed.
  DirSet waysAfter(Cell tile, Dir dir) const {
    const DirSet here = maze_->passages(tile);
    const DirSet before = maze_->passages(maze_->grid().neighbour(tile, opposite(dir)));
    const DirSet corners = (here - before) & flanks_[indexOf(dir)];
    DirSet ways = corners | branches_[indexOf(dir)] | DirSet{dir};
    for (const int way : {-1, 1}) ways.addIf(corners.has(turned(dir, 2 * way)), turned(dir, way));
    return here & ways;
  }

  bool leads(Dir dir) const { return !branches_[indexOf(dir)].empty(); }

  /// Goes straight on by a move that does not lead, until the goal or a turn that could not have
  /// been made a tile earlier. Returns the moves that took, or 0 if it met rock first.
  U32 slide(Cell tile, Dir dir) {
    const Cell offset = maze_->grid().neighbour(tile, dir) - tile;
    const DirSet flanks = flanks_[indexOf(dir)];
    U32 moves = 0;
    bool found = false;
    for (DirSet here = maze_->passages(tile); !found && here.has(dir); ++moves) {
      tile += offset;
      const DirSet before = std::exchange(here, notice(tile));
      found = ((((here - before) & flanks).bits() | static_cast<unsigned>(tile == goal_)) != 0);
    }
    scanned_ += moves;
    return found ? moves : 0;
  }

  /// After a leading move: true if a path may have to turn here.
  bool isJumpPoint(Cell tile, Dir dir) {
    const DirSet branches = notice(tile) & branches_[indexOf(dir)];
    bool found = tile == goal_;
    for (const Dir branch : branches) found = found || slide(tile, branch) > 0;
    return found;
  }

  Step takeScanned() { return std::exchange(scanned_, 0) + 1; }

 private:
  /// Shows that a tile was scanned, and returns its passages.
  DirSet notice(Cell tile) {
    const CellState state = maze_->at(tile);
    maze_->set(tile, state.withMarkIfNone(Mark::Noticed));
    return state.passages();
  }

  Maze* maze_;
  Cell goal_;
  /// By direction: the ways that a path may always turn after a leading move, and the two sides of
  /// any other.
  std::array<DirSet, kDirCount> branches_{};
  std::array<DirSet, kDirCount> flanks_{};
  Step scanned_ = 0;
};

Steps solve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  const Heuristic estimate(grid, run.costs(), Heuristic::Kind::Grid, run.goal());
  Jumps jumps(run);
  OpenList open(run);
  BestCosts g(run);
  auto& lastJump = run.keep<Table>(grid.cellCount());  // Its origin and its direction.
  while (!g.zeroSome() || !lastJump.zeroSome()) co_await Run::rest();
  run.measureBy([=](Cell tile) { return g.figuresOf(tile, estimate(tile)); });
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

  g.set(run.start(), 0);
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
      ways = jumps.waysAfter(tile, headingAt(tile));
    }
    for (const Dir dir : ways) {
      run.line(Scan, tile);
      const Cell offset = grid.neighbour(tile, dir) - tile;
      U32 moves = jumps.leads(dir) ? 0 : jumps.slide(tile, dir);
      for (U32 tried = 0; jumps.leads(dir) && maze.passages(tile + tried * offset).has(dir);) {
        if (jumps.isJumpPoint(tile + ++tried * offset, dir)) {
          moves = tried;
          break;
        }
        co_await run.effort(jumps.takeScanned());
      }
      const Cell next = tile + moves * offset;
      const U32 cost = g[tile] + moves * run.costs().ofMove(dir);
      if (cost >= g[next]) continue;
      g.set(next, cost);
      lastJump.set(next, tile * kDirCount + indexOf(dir));
      run.addToFrontier(next);
      const U32 h = estimate(next);
      open.push(next, std::uint64_t{cost} + h, h);
      run.line(Add, next);
    }
    co_await run.step(Repeat, tile);
  }
  run.finish(Fail, Outcome::NoPath);
}

}  // namespace

Algorithm entry() {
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
              {"put the start on the open list", "Puts the start, {cell}, on the open list.",
               CodeLine::Detail},
              {"while the list is not empty", "Jump points on the open list: {n}.",
               CodeLine::Detail},
              {"  take the tile with lowest f",
               "Took {cell}: with g = {g} and h = {h}, its f = {f} is the lowest on the open "
               "list."},
              {"  if it is the goal, stop"},
              {"  scan each way worth going", "Scans along one way from {cell}.", CodeLine::Detail},
              {"    add the jump point that ends it",
               "The scan stops at {cell}, where a path may have to turn: f = {f}.",
               CodeLine::Detail},
              {"there is no path"},
          },
      .run = solve,
  };
}

}  // namespace clew::jps
