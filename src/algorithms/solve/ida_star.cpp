// Iterative-deepening A* (Korf 1985): depth-first searches under a rising bound on f. It remembers
// only its route, so where there are loops it can try the same cells exponentially often.

#include <limits>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "algorithms/solve/search_options.hpp"
#include "algorithms/solve/walker.hpp"

namespace clew::ida_star {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Look, Prune, Advance, Retreat, Raise, Fail };

constexpr int kHundredths = 100;

Steps solve(Run& run) {
  const Maze& maze = run.maze();
  const Grid& grid = run.grid();
  const Costs& costs = run.costs();
  const NeighbourOrder inOrder(run);
  const Heuristic estimate(run, run.goal());
  Walker walker(run, "depth");
  // For each cell on the route: its cost from the start, and the passages it has yet to try.
  List& g = run.keep<List>("");
  List& untried = run.keep<List>("");
  auto& shownBound = run.keep<Counter>("bound", 0, kHundredths);
  run.measureBy([estimate](Cell cell) { return Figures{.h = estimate.inUnits(cell)}; });
  if (walker.atGoal()) co_return run.finish(Begin, Outcome::Solved);

  constexpr std::uint64_t kNone = std::numeric_limits<std::uint64_t>::max();
  const std::uint64_t move = std::uint64_t{costs.straight()} * estimate.parts();
  Step stepsLeft = run.stepLimit();
  for (std::uint64_t bound = estimate(run.start()); bound != kNone;) {
    std::uint64_t nextBound = kNone;
    shownBound.set(static_cast<std::int32_t>((bound * kHundredths + move / 2) / move));
    g.push(0);
    untried.push(maze.passages(run.start()).bits());
    co_await run.step(Repeat, run.start());

    while (!g.empty()) {
      const DirSet ways = DirSet::fromBits(untried.popBack());
      if (ways.empty()) {
        run.line(Retreat, walker.cell());
        g.popBack();
        if (!g.empty()) walker.retreat();
        co_await run.effort();
        continue;
      }
      const Dir dir = *inOrder(ways);
      untried.push((ways - DirSet{dir}).bits());
      const Cell next = grid.neighbour(walker.cell(), dir);
      run.line(Look, next);
      if (walker.isOnRoute(next)) continue;

      const U32 cost = g.back() + costs.entering(next, dir);
      const std::uint64_t f = std::uint64_t{cost} * estimate.parts() + estimate(next);
      if (f > bound) {
        run.line(Prune, next);
        nextBound = std::min(nextBound, f);
        continue;
      }
      walker.move(dir);
      if (walker.atGoal()) co_return run.finish(Advance, Outcome::Solved);
      if (--stepsLeft == 0) co_return run.finish(Fail, Outcome::GaveUp);
      g.push(cost);
      untried.push(maze.passages(next).bits());
      co_await run.step(Advance, next);
    }
    run.line(Raise, run.start());
    bound = nextBound;
  }
  run.finish(Fail, Outcome::NoPath);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "ida-star",
      .name = "IDA*",
      .family = "Guided search",
      .summary = "A* with almost no memory: it searches again and again, further each time.",
      .guarantee = Guarantee::Cheapest,
      .shapes = kAllShapes,
      .mayGiveUp = true,
      .options = {heuristicOption(), orderOption()},
      .key = {{"active", "Its route"}, {"abandoned", "Left behind"}},
      .pseudocode =
          {
              {"set the bound to the start's h"},
              {"search depth-first from the start",
               "Searches again from {cell}, with f at most {bound}."},
              {"  for each neighbour off the route", "Looks at {cell}: it is {status}.",
               CodeLine::Detail},
              {"    if its f is over the bound, skip it",
               "Going on to {cell} would take f over {bound}.", CodeLine::Detail},
              {"    else go there; stop at the goal",
               "Goes on to {cell}: g = {g} and h = {h} are within the bound of {bound}."},
              {"  with none left, back up", "Nothing is left to try from {cell}.",
               CodeLine::Detail},
              {"raise the bound to the least f skipped",
               "No route within the bound reaches the goal, so the bound rises.", CodeLine::Detail},
              {"no path, or out of patience"},
          },
      .run = solve,
  };
}

}  // namespace clew::ida_star
