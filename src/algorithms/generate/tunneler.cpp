// The tunneler: a backtracker that digs through solid tiles, with no lattice to keep to.

#include "algorithms/api/run.hpp"

namespace clew::tunneler {
namespace {

enum Line : std::uint8_t { Begin, Repeat, Look, Dig, Retreat };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Grid& grid = run.grid();
  List& stack = run.keepRoute("stack");

  // The one open tile that it may touch is the one it is dug from.
  const auto canDig = [&](Cell tile) {
    return maze.sidesToClosed(tile).size() == 3 && !maze.isBorder(tile);
  };

  const auto [width, height] = grid.size();
  Cell tile = 0;
  for (; maze.isBorder(tile); co_await run.effort()) {
    tile = grid.cellAt({1 + run.random().below(width - 2), 1 + run.random().below(height - 2)});
  }
  run.setHome(tile);
  maze.dig(tile);
  run.extendRoute(tile);
  co_await run.step(Begin, tile);

  for (;;) {
    run.line(Look, tile);
    if (const DirSet ways = grid.sidesWhere(tile, canDig) - maze.passages(tile); !ways.empty()) {
      tile = grid.neighbour(tile, run.random().pick(ways));
      maze.dig(tile);
      run.extendRoute(tile);
      co_await run.step(Dig, tile);
    } else {
      maze.unmark(stack.popBack());
      if (stack.empty()) co_return run.line(Retreat, tile);
      tile = stack.back();
      co_await run.step(Retreat, tile);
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
      .guarantee = Guarantee::Perfect,
      .shapes = {Shape::Tile},
      .smallest = {3, 3},
      .hasHome = true,
      .key = {{"active", "The way home"}},
      .pseudocode =
          {
              {"dig a random tile", "Starts by digging {cell}."},
              {"until it is home with no move left"},
              {"  look for rock that touches no floor",
               "Looks round {cell} for rock that touches no other floor.", CodeLine::Detail},
              {"  if there is some, dig into it",
               "Dug from {before} to {cell}. The stack is {n} deep."},
              {"  if not, back up one tile",
               "Nothing can be dug from {before}, so it backs up to {cell}."},
          },
      .run = carve,
  };
}

}  // namespace clew::tunneler
