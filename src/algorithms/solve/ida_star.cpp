// Iterative-deepening A* (Korf 1985): depth-first searches under a rising bound on f. It remembers
// only its route, so where there are loops it can try the same cells exponentially often.

#include <limits>
#include <utility>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "algorithms/solve/search_options.hpp"
#include "algorithms/solve/walker.hpp"

namespace clew::ida_star {
namespace {

constexpr CodeLine kPseudocode[]{
    {"set the bound to the start's h"},
    {"search depth-first from the start", "Searches again from {cell}, with f at most {bound}.",
     CellRule::Fixed},
    {"  for each neighbour off the route", "Looks at {cell}: it is {status}.", CodeLine::Detail},
    {"    if its f is over the bound, skip it", "Going on to {cell} would take f over {bound}.",
     CodeLine::Detail},
    {"    else go there; stop at the goal",
     "Goes on to {cell}: g = {g} and h = {h} are within the bound of {bound}.", CellRule::Fixed},
    {"  with none left, back up", "Nothing is left to try from {cell}.", CodeLine::Detail},
    {"raise the bound to the least f skipped",
     "No route within the bound reaches the goal, so the bound rises.", CodeLine::Detail},
    {"no path, or out of patience"},
};
using Line = LineOf<kPseudocode>;

/// The most that f may be in one search, and the least f that was over that.
class Bound {
 public:
  Bound(Run& run, const Heuristic& h)
      : h_(h),
        shown_(&run.keep<Counter>("bound", 0, kHundredths)),
        move_(std::uint64_t{run.costs().straight()} * h.parts()),
        next_(h(run.start())) {}

  /// False if nothing was over it.
  bool raise() {
    if (next_ == kNone) return false;
    most_ = std::exchange(next_, kNone);
    shown_->set(static_cast<std::int32_t>((most_ * kHundredths + move_ / 2) / move_));
    return true;
  }
  bool admits(Cell cell, U32 g) {
    const std::uint64_t f = std::uint64_t{g} * h_.parts() + h_(cell);
    if (f > most_) next_ = std::min(next_, f);
    return f <= most_;
  }

 private:
  static constexpr int kHundredths = 100;
  static constexpr std::uint64_t kNone = std::numeric_limits<std::uint64_t>::max();

  Heuristic h_;
  Counter* shown_;
  std::uint64_t move_;
  std::uint64_t next_;
  std::uint64_t most_ = 0;
};

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  const Neighbours neighbours(run);
  const Heuristic h(run, run.goals());
  Walker walker(run, "depth");
  // For each cell on the route: its cost from the start, and the passages it has yet to try.
  List& g = run.keep<List>("");
  List& untried = run.keep<List>("");
  Bound bound(run, h);
  run.measureBy([h](Cell cell) { return Figures{.h = h.inUnits(cell)}; });
  if (walker.atGoal())
    co_return run.arriveAt(Line("set the bound to the start's h"), walker.cell());

  for (Step stepsLeft = run.stepLimit(); bound.raise();) {
    g.push(0);
    untried.push(maze.passages(run.start()).bits());
    co_await run.step(Line("search depth-first"), run.start());

    while (!g.empty()) {
      const PortSet ways = PortSet::fromBits(untried.popBack());
      if (ways.empty()) {
        run.at(Line("with none left"), walker.cell());
        g.popBack();
        if (!g.empty()) walker.retreat();
        co_await run.effort();
        continue;
      }
      const auto [cell, port, next] = *neighbours.among(walker.cell(), ways);
      untried.push((ways - PortSet{port}).bits());
      run.at(Line("for each neighbour off"), next);
      if (walker.isOnRoute(next)) continue;

      const U32 cost = g.back() + run.costs().of({cell, port, next});
      if (!bound.admits(next, cost)) {
        run.at(Line("if its f is over the bound"), next);
        continue;
      }
      walker.move(port);
      if (walker.atGoal()) co_return run.arriveAt(Line("else go there"), walker.cell());
      if (--stepsLeft == 0) co_return run.fail(Line("no path"), Outcome::GaveUp);
      g.push(cost);
      untried.push(maze.passages(next).bits());
      co_await run.step(Line("else go there"), next);
    }
    run.at(Line("raise the bound to the least f"), run.start());
  }
  run.fail(Line("no path"));
}

}  // namespace

Algorithm entry() {
  return {
      .id = "ida-star",
      .name = "IDA*",
      .family = "Guided search",
      .summary = "A* with almost no memory: it searches again and again, further each time.",
      .cost = "Time that can grow exponentially where there are loops. It keeps only its route.",
      .rival = "astar",
      .guarantee = Guarantee::Cheapest,
      .needs = {Capability::Estimate},
      .mayGiveUp = true,
      .estimates = true,
      .options = {kHeuristic, kNeighbourOrder},
      .key = {{"active", "Its route"}, {"abandoned", "Left behind"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::ida_star
