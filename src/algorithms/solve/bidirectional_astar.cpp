// A* from both ends. Each side is guided by half the difference of the two estimates (Ikeda and
// others 1994), so both see the same costs and it is clear when no better meeting can be found.

#include <array>
#include <limits>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "algorithms/solve/open_list.hpp"
#include "algorithms/solve/search_options.hpp"
#include "algorithms/solve/two_way.hpp"

namespace clew::bidirectional_astar {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Take, Look, Add, Meet, Finish };

/// The search from one end. A cell can be on both frontiers, so each keeps its own ways back, and
/// the maze gets only those of the cells that are visited.
class Half {
 public:
  /// The two sides share `waysBack`, four bits each.
  Half(Run& run, Table& waysBack, std::size_t side, Cell origin, Cell target)
      : open_(run, side == kFromStart ? "from the start" : "from the goal", kVisitedOf[side]),
        costs_(&run.keep<Table>(run.grid().cellCount())),
        waysBack_(&waysBack),
        shift_(side == kFromStart ? 0 : 4),
        toTarget_(run, target),
        toOrigin_(run, origin),
        origin_(origin),
        span_(toTarget_(origin)) {}

  bool zeroSome() { return costs_->zeroSome() && waysBack_->zeroSome(); }
  Cell origin() const { return origin_; }
  OpenList& open() { return open_; }
  /// The priority of a cell on a path of some cost, when both sides' are added.
  std::uint64_t priorityOf(std::uint64_t cost) const {
    return 2 * (cost * toTarget_.parts() + span_);
  }
  bool hasReached(Cell cell) const { return (*costs_)[cell] != 0; }
  U32 g(Cell cell) const { return (*costs_)[cell] - 1; }
  Dir wayBack(Cell cell) const { return static_cast<Dir>((*waysBack_)[cell] >> shift_ & 7U); }

  /// The priority is twice f, raised by the span so that it is never negative.
  void reach(Cell cell, U32 cost, Dir wayBack) {
    costs_->set(cell, cost + 1);
    waysBack_->set(cell, ((*waysBack_)[cell] & ~(7U << shift_)) | indexOf(wayBack) << shift_);
    const U32 h = toTarget_(cell);
    open_.push(cell, 2 * std::uint64_t{cost} * toTarget_.parts() + h + span_ - toOrigin_(cell), h);
  }

  /// Its h is the balanced estimate that the priorities use.
  Figures figuresOf(Cell cell) const {
    if (!hasReached(cell)) return {};
    const double h = (1.0 * toTarget_(cell) + span_ - toOrigin_(cell)) / 2 / toTarget_.parts();
    return {g(cell), h, g(cell) + h, g(cell) + h};
  }

  /// Drops stale entries. False if no others are left.
  bool hasWork(const Maze& maze, Mark visited) {
    while (!open_.empty() && maze.markOf(open_.top()) == visited) open_.pop();
    return !open_.empty();
  }

  void commitWayBack(Maze& maze, Cell cell) const {
    if (cell != origin_) maze.set(cell, maze.at(cell).withFrom(wayBack(cell)));
  }

 private:
  OpenList open_;
  Table* costs_;
  Table* waysBack_;
  unsigned shift_;
  Heuristic toTarget_;
  Heuristic toOrigin_;
  Cell origin_;
  U32 span_;
};

Steps solve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  const NeighbourOrder inOrder(run);
  auto& waysBack = run.keep<Table>(grid.cellCount());
  std::array halves{Half(run, waysBack, kFromStart, run.start(), run.goal()),
                    Half(run, waysBack, kFromGoal, run.goal(), run.start())};
  auto& [forward, backward] = halves;
  while (!forward.zeroSome() || !backward.zeroSome()) co_await Run::rest();
  run.measureBy([halves, &maze](Cell cell) {
    const Mark mark = maze.markOf(cell);
    return halves[mark == Mark::Rival || mark == Mark::RivalFrontier ? kFromGoal : kFromStart]
        .figuresOf(cell);
  });
  for (const std::size_t side : {kFromStart, kFromGoal})
    run.measureRowsBy(side, [half = halves[side]](Cell cell) { return half.figuresOf(cell); });
  if (run.start() == run.goal()) co_return run.finish(Begin, Outcome::Solved);

  for (const std::size_t side : {kFromStart, kFromGoal}) {
    halves[side].reach(halves[side].origin(), 0, Dir::N);
    run.addToFrontier(halves[side].origin(), kFrontierOf[side]);
    run.line(Begin, halves[side].origin());
  }

  Cell meeting = kNoCell;
  std::uint64_t best = std::numeric_limits<U32>::max();
  for (std::size_t side = kFromStart;; side = 1 - side) {
    Half& half = halves[side];
    const Half& other = halves[1 - side];
    const Cell cell = half.open().pop();
    half.commitWayBack(maze, cell);
    run.visit(cell, kVisitedOf[side]);
    run.line(Take, cell);

    for (const Dir dir : inOrder(run.waysOn(cell))) {
      const Cell next = grid.neighbour(cell, dir);
      run.line(Look, next);
      // The path runs from start to goal, so the backward side pays for the cell that it leaves.
      const U32 cost = half.g(cell) + run.costs().entering(side == kFromStart ? next : cell, dir);
      if (half.hasReached(next) && cost >= half.g(next)) continue;
      half.reach(next, cost, grid.back(cell, dir));
      if (maze.markOf(next) == Mark::None) run.addToFrontier(next, kFrontierOf[side]);
      run.line(Add, next);
      if (!other.hasReached(next) || std::uint64_t{cost} + other.g(next) >= best) continue;
      best = std::uint64_t{cost} + other.g(next);
      meeting = next;
      run.line(Meet, next);
    }

    if (!forward.hasWork(maze, Mark::Visited) || !backward.hasWork(maze, Mark::Rival)) break;
    const auto lowest =
        std::uint64_t{forward.open().lowestPriority()} + backward.open().lowestPriority();
    if (lowest >= forward.priorityOf(best)) break;
    co_await run.step(Repeat, cell);
  }

  if (meeting == kNoCell) co_return run.finish(Finish, Outcome::NoPath);
  forward.commitWayBack(maze, meeting);
  for (Splice splice(run, {meeting, backward.wayBack(meeting)}); splice.advance();)
    co_await run.effort();
  run.finish(Finish, Outcome::Solved);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "bidirectional-astar",
      .name = "Two-way A*",
      .family = "From both ends",
      .summary = "Two guided searches that meet, and then make sure of the best meeting.",
      .guarantee = Guarantee::Cheapest,
      .shapes = kAllShapes,
      .options = {heuristicOption(), tiesOption(true), orderOption()},
      .key = {{"visited", "Visited, early to late"},
              {"frontier", "Frontier"},
              {"rival", "Visited from the goal"}},
      .pseudocode =
          {
              {"put start and goal on a list each", "Puts {cell} on a list of its own.",
               CodeLine::Detail},
              {"in turn, while a better meeting may exist", "It is the other side's turn.",
               CodeLine::Detail},
              {"  take that list's cell with lowest f",
               "Took {cell}: with g = {g} and h = {h}, its f = {f} is the lowest on its side."},
              {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
              {"    if this way is cheaper, add it",
               "This is this side's cheapest way to {cell} yet.", CodeLine::Detail},
              {"    if both sides have it, note the meeting",
               "Both sides have reached {cell}: the best meeting so far.", CodeLine::Detail},
              {"join the paths at the best meeting"},
          },
      .run = solve,
  };
}

}  // namespace clew::bidirectional_astar
