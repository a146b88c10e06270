// Theta* (Nash, Daniel, Koenig and Felner 2007): A* in which a tile's parent may be any tile in
// sight of it, so that the path goes straight at any angle.

#include <algorithm>
#include <bit>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/best_costs.hpp"
#include "algorithms/solve/open_list.hpp"
#include "algorithms/solve/sight_lines.hpp"
#include "base/whole_root.hpp"

namespace clew::theta_star {
namespace {

constexpr CodeLine kPseudocode[]{
    {"put the start on the open list", "Puts the start, {cell}, on the open list.",
     CodeLine::Detail},
    {"while the list is not empty", "Tiles on the open list: {n}.", CodeLine::Detail},
    {"  take the tile with lowest f",
     "Took {cell}: with g = {g} and h = {h}, its f = {f} is the lowest on the open list.",
     CellRule::LowestF},
    {"  if it is the goal, stop"},
    {"  for each open neighbour", "Looks at {cell}: it is {status}.", CodeLine::Detail},
    {"    come from its parent, if in sight",
     "The tile's own parent, {cell}, is in sight of {before}.", CodeLine::Detail},
    {"    if that is shorter, add it to the list",
     "That is the shortest way to {cell} yet: g = {g}, h = {h}, f = {f}.", CodeLine::Detail},
    {"there is no path"},
};
using Line = LineOf<kPseudocode>;

/// The lengths of straight lines, in as many parts of a move as let any f fit a word.
class Ruler {
 public:
  explicit Ruler(const Run& run)
      : run_(&run),
        parts_(std::min(std::bit_floor(~U32{0} / 4 / run.space().cellCount()), U32{1} << 14)) {}

  U32 between(Cell from, Cell to) const {
    const Space& space = run_->space();
    return static_cast<U32>(
        wholeRoot(space.fourTimesSquaredDistance(space.placeOf(from), space.placeOf(to)) / 4 *
                  parts_ * parts_));
  }
  U32 toGoal(Cell from) const {
    U32 least = ~U32{0};
    for (const Cell goal : run_->goals()) least = std::min(least, between(from, goal));
    return least;
  }
  Figures figuresOf(Cell tile, const BestCosts& g) const {
    const double unit = 1.0 * run_->costs().straight() / parts_;
    const double h = toGoal(tile) * unit;
    if (!g.hasReached(tile)) return {.h = h};
    return {g[tile] * unit, h, g[tile] * unit + h, g[tile] * unit + h};
  }

 private:
  const Run* run_;
  U32 parts_;
};

Steps solve(Run& run) {
  const Ruler ruler(run);
  BestCosts g(run);
  OpenList open(run);
  Table& parents = run.keepParents();
  run.measureBy([ruler, g](Cell tile) { return ruler.figuresOf(tile, g); });
  co_await run.prepare();

  g.set(run.start(), 0);
  parents.set(run.start(), run.start() + 1);
  run.addToFrontier(run.start());
  open.add(run.start(), {0});
  run.at(Line("put the start on the open list"), run.start());
  while (!open.empty()) {
    const Cell tile = open.take();
    run.visit(tile);
    run.at(Line("take the tile with lowest f"), tile);
    if (run.isGoal(tile)) co_return run.arriveAt(Line("if it is the goal"), tile);
    for (const Port port : run.waysOn(tile)) {
      const Move move = run.space().move(tile, port);
      run.at(Line("for each open neighbour"), move.to);
      if (run.hasVisited(move.to)) continue;
      const Cell parent = parents[tile] - 1;
      const Cell from = isInSight(run.maze(), parent, move.to) ? parent : tile;
      if (from != tile) run.at(Line("come from its parent"), from);
      const U32 cost = g[from] + ruler.between(from, move.to);
      if (cost >= g[move.to]) continue;
      g.set(move.to, cost);
      parents.set(move.to, from + 1);
      run.addToFrontier(move);
      const U32 h = ruler.toGoal(move.to);
      open.add(move.to, {std::uint64_t{cost} + h, h});
      run.at(Line("if that is shorter"), move.to);
    }
    co_await run.step(Line("while the list is not empty"), tile);
  }
  run.fail(Line("there is no path"));
}

}  // namespace

Algorithm entry() {
  return {
      .id = "theta-star",
      .name = "Theta*",
      .family = "Guided search",
      .summary = "A* that goes straight at any angle. It takes no account of terrain.",
      .cost =
          "That of A*, with a line of sight for each neighbour. It keeps a parent for each tile.",
      .rival = "astar",
      .guarantee = Guarantee::FindsPath,
      .needs = {Capability::Tiles, Capability::Compass},
      .estimates = true,
      .isAnyAngle = true,
      .since = 2,
      .options = {kTiesByEstimate},
      .key = {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::theta_star
