// The tunneler: a backtracker that digs through solid tiles, with no lattice to keep to.

#include "algorithms/api/run.hpp"

namespace clew::tunneler {
namespace {

constexpr CodeLine kPseudocode[]{
    {"dig a random tile", "Starts by digging {cell}.", CellRule::AnyCell},
    {"until it is home with no move left"},
    {"  look for rock that touches no floor",
     "Looks round {cell} for rock that touches no other floor.", CodeLine::Detail},
    {"  if there is some, dig into it", "Dug from {before} to {cell}. The stack is {n} deep.",
     CellRule::LoneRock},
    {"  if not, back up one tile", "Nothing can be dug from {before}, so it backs up to {cell}.",
     CellRule::Fixed},
};
using Line = LineOf<kPseudocode>;

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  List& stack = run.keepRoute("stack");

  // The one open tile that it may touch is the one it is dug from.
  const auto canDig = [&](Cell tile) {
    return maze.portsToClosed(tile).size() == 3 && !maze.isBorder(tile);
  };

  const auto [width, height] = space.size();
  Cell tile = 0;
  for (; maze.isBorder(tile); co_await run.effort()) {
    tile = space.cellAt({1 + run.random().below(width - 2), 1 + run.random().below(height - 2)});
  }
  run.setHome(tile);
  maze.dig(tile);
  run.extendRoute(tile);
  co_await run.step(Line("dig a random tile"), tile);

  for (;;) {
    run.at(Line("look for rock that touches no"), tile);
    if (const PortSet ways = space.portsWhere(tile, canDig) - maze.passages(tile); !ways.empty()) {
      tile = space.neighbour(tile, run.random().pick(ways));
      maze.dig(tile);
      run.extendRoute(tile);
      co_await run.step(Line("if there is some"), tile);
    } else {
      maze.unmark(stack.popBack());
      if (stack.empty()) co_return run.at(Line("if not, back up one tile"), tile);
      tile = stack.back();
      co_await run.step(Line("if not, back up one tile"), tile);
    }
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "tunneler",
      .name = "Tunneler",
      .family = "Digging tiles",
      .summary = "Digs a crooked tunnel that never breaks into itself.",
      .cost = "Time n. Its stack may grow to n.",
      .rival = "dungeon",
      .guarantee = Guarantee::Perfect,
      .needs = {Capability::Tiles, Capability::Compass},
      .smallest = {3, 3},
      .hasHome = true,
      .key = {{"active", "The way home"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::tunneler
