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

constexpr CodeLine kPseudocode[]{
    {"put start and goal on a list each", "Puts {cell} on a list of its own.", CodeLine::Detail},
    {"in turn, while a better meeting may exist", "It is the other side's turn.", CodeLine::Detail},
    {"  take that list's cell with lowest f",
     "Took {cell}: with g = {g} and h = {h}, its f = {f} is the lowest on its side.",
     CellRule::LowestF},
    {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
    {"    if this way is cheaper, add it", "This is this side's cheapest way to {cell} yet.",
     CodeLine::Detail},
    {"    if both sides have it, note the meeting",
     "Both sides have reached {cell}: the best meeting so far.", CodeLine::Detail},
    {"join the paths at the best meeting"},
};
using Line = LineOf<kPseudocode>;

/// The search from one end. A cell can be on both frontiers, so each keeps its own ways back, and
/// the maze gets only those of the cells that are visited.
class Half {
 public:
  /// The two sides share `waysBack`, four bits each.
  Half(Run& run, Table& waysBack, std::size_t side)
      : open_(run, side == kFromStart ? "from the start" : "from the goal", kVisitedOf[side]),
        costs_(&run.keep<Table>(run.space().cellCount())),
        waysBack_(&waysBack),
        shift_(side == kFromStart ? 0 : 4),
        toTarget_(run, originsOf(run, 1 - side)),
        toOrigin_(run, originsOf(run, side)),
        span_((side == kFromStart ? toTarget_ : toOrigin_)(run.start())) {}

  OpenList& open() { return open_; }
  /// The priority of a cell on a path of some cost, when both sides' are added.
  std::uint64_t priorityOf(std::uint64_t cost) const {
    return 2 * (cost * toTarget_.parts() + span_);
  }
  bool hasReached(Cell cell) const { return (*costs_)[cell] != 0; }
  U32 g(Cell cell) const { return (*costs_)[cell] - 1; }
  Port wayBack(Cell cell) const { return static_cast<Port>((*waysBack_)[cell] >> shift_ & 7U); }

  /// The priority is twice f, raised by the span so that it is never negative.
  void reach(Cell cell, U32 cost, Port wayBack) {
    costs_->set(cell, cost + 1);
    waysBack_->set(cell, ((*waysBack_)[cell] & ~(7U << shift_)) | indexOf(wayBack) << shift_);
    const U32 h = toTarget_(cell);
    open_.add(cell, {2 * std::uint64_t{cost} * toTarget_.parts() + h + span_ - toOrigin_(cell), h});
  }

  /// Its h is the balanced estimate that the priorities use.
  Figures figuresOf(Cell cell) const {
    if (!hasReached(cell)) return {};
    const double h = (1.0 * toTarget_(cell) + span_ - toOrigin_(cell)) / 2 / toTarget_.parts();
    return {g(cell), h, g(cell) + h, g(cell) + h};
  }

  void commitWayBack(Maze& maze, Cell cell) const {
    if (g(cell) > 0) maze.set(cell, maze.at(cell).withFrom(wayBack(cell)));
  }

 private:
  OpenList open_;
  Table* costs_;
  Table* waysBack_;
  unsigned shift_;
  Heuristic toTarget_;
  Heuristic toOrigin_;

  U32 span_;
};

/// A cell shows the figures of the side that has it, and each list those of its own side.
void showFigures(Run& run, const std::array<Half, 2>& halves) {
  run.measureBy([halves, &run](Cell cell) {
    const Mark mark = run.maze().markOf(cell);
    return halves[mark == Mark::Rival || mark == Mark::RivalFrontier ? kFromGoal : kFromStart]
        .figuresOf(cell);
  });
  for (const std::size_t side : {kFromStart, kFromGoal})
    run.measureRowsBy(side, [half = halves[side]](Cell cell) { return half.figuresOf(cell); });
}

Steps solve(Run& run) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  const Neighbours neighbours(run);
  auto& waysBack = run.keep<Table>(space.cellCount());
  std::array halves{Half(run, waysBack, kFromStart), Half(run, waysBack, kFromGoal)};
  auto& [forward, backward] = halves;
  showFigures(run, halves);
  co_await run.prepare();
  if (run.isGoal(run.start()))
    co_return run.finishAt(Line("put start and goal on a list"), run.start());

  for (const std::size_t side : {kFromStart, kFromGoal}) {
    for (const Cell origin : originsOf(run, side)) {
      halves[side].reach(origin, 0, Port{});
      run.addToFrontier(origin, kFrontierOf[side]);
      run.at(Line("put start and goal on a list"), origin);
    }
  }

  Cell meeting = kNoCell;
  std::uint64_t best = std::numeric_limits<U32>::max();
  for (std::size_t side = kFromStart;; side = 1 - side) {
    Half& half = halves[side];
    const Half& other = halves[1 - side];
    const Cell cell = half.open().take();
    half.commitWayBack(maze, cell);
    run.visit(cell, kVisitedOf[side]);
    run.at(Line("take that list's cell"), cell);

    for (const Move move : neighbours.among(cell, waysOfSide(run, side, cell))) {
      const Cell next = move.to;
      run.at(Line("for each open neighbour"), next);
      // The path runs from start to goal, so the backward side pays for the move the other way.
      const U32 cost =
          half.g(cell) + run.costs().of(side == kFromStart ? move : space.reversed(move));
      if (half.hasReached(next) && cost >= half.g(next)) continue;
      half.reach(next, cost, space.back(cell, move.port));
      if (run.isNew(next)) run.addToFrontier(next, kFrontierOf[side]);
      run.at(Line("if this way is cheaper"), next);
      if (!other.hasReached(next) || std::uint64_t{cost} + other.g(next) >= best) continue;
      best = std::uint64_t{cost} + other.g(next);
      meeting = next;
      run.at(Line("if both sides have it"), next);
    }

    if (forward.open().empty() || backward.open().empty()) break;
    const auto lowest =
        std::uint64_t{forward.open().lowestPriority()} + backward.open().lowestPriority();
    if (lowest >= forward.priorityOf(best)) break;
    co_await run.step(Line("in turn"), cell);
  }

  if (meeting == kNoCell) co_return run.fail(Line("join the paths at the best"));
  forward.commitWayBack(maze, meeting);
  co_await spliceAndFinish(run, {meeting, backward.wayBack(meeting)},
                           Line("join the paths at the best"));
}

}  // namespace

Algorithm entry() {
  return {
      .id = "bidirectional-astar",
      .name = "Two-way A*",
      .family = "From both ends",
      .summary = "Two guided searches that meet, and then make sure of the best meeting.",
      .cost = "Time up to n log n. It keeps two costs for each cell.",
      .rival = "astar",
      .guarantee = Guarantee::Cheapest,
      .needs = {Capability::Estimate},
      .estimates = true,
      .options = {kHeuristic, kTiesByEstimate, kNeighbourOrder},
      .key = {{"visited", "Visited, early to late"},
              {"frontier", "Frontier"},
              {"rival", "Visited from the goal"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::bidirectional_astar
