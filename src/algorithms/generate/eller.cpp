// Eller's algorithm (1982): it remembers only which cells of one row are already connected.

#include <memory>

#include "algorithms/api/run.hpp"

namespace clew::eller {
namespace {

enum Line : std::uint8_t { EachRow, EachPair, Join, EachCell, Descend, Inherit };

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const auto [width, height] = run.grid().size();
  DisjointSets& sets = run.keepSets("sets in the row", width);
  while (!sets.zeroSome()) co_await Run::rest();
  // By a set's root: how many of its cells could still go down, and the first that did.
  const auto hopes = std::make_unique_for_overwrite<U32[]>(width);
  const auto firstDown = std::make_unique_for_overwrite<U32[]>(width);
  // By column: the column whose set it joins in the next row.
  const auto heirOf = std::make_unique_for_overwrite<U32[]>(width);

  for (Cell y = 0, row = 0; y < height; ++y, row += width) {
    const bool lastRow = y + 1 == height;
    run.showRow(y);
    for (U32 x = 0; x < width; ++x) {
      maze.open(row + x);
      const bool join =
          x > 0 && sets.find(x - 1) != sets.find(x) && (lastRow || run.random().coin());
      if (join) {
        maze.carve(row + x, Dir::W);
        sets.unite(sets.find(x - 1), sets.find(x));
      }
      const U32 root = sets.find(x);
      hopes[root] = sets.sizeOf(root);
      firstDown[root] = kNoCell;
      co_await run.step(join ? Join : EachPair, row + x);
    }
    if (lastRow) break;

    for (U32 x = 0; x < width; ++x) {
      const U32 root = sets.find(x);
      const bool descend = hopes[root] == 1 || run.random().coin();
      if (descend) {
        maze.carve(row + x, Dir::S);
        firstDown[root] = std::min(firstDown[root], x);
      } else {
        --hopes[root];
      }
      heirOf[x] = descend ? firstDown[root] : x;
      co_await run.step(descend ? Descend : EachCell, row + x);
    }

    run.line(Inherit, row + width);
    for (U32 x = 0; x < width; ++x) {
      sets.separate(x);
      if (heirOf[x] != x) sets.unite(heirOf[x], x);
      co_await run.effort();
    }
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "eller",
      .name = "Eller",
      .family = "Row by row",
      .summary = "Keeps only one row in mind, and could go on for ever.",
      .guarantee = Guarantee::Perfect,
      .shapes = {Shape::Square},
      .needsWholeGrid = true,
      .key = {{"sets", "Sets, a colour each"}, {"band", "The row"}},
      .pseudocode =
          {
              {"for each row"},
              {"  for each pair in different sets",
               "Leaves the wall west of {cell} standing. Sets in the row: {n}."},
              {"    maybe join them; always in the last",
               "Joins {cell} to the set on its west. Sets in the row: {n}."},
              {"  for each cell", "Does not carve down from {cell}, as its set has another way."},
              {"    maybe carve down; once a set at least",
               "Carves down from {cell}, so its set lives on in the next row."},
              {"  the cells below inherit those sets",
               "Moves down to the row that starts at {cell}.", CodeLine::Detail},
          },
      .run = carve,
  };
}

}  // namespace clew::eller
