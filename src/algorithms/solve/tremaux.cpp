// Tremaux's method (published 1882): it marks each passage as it goes through, and never takes one
// with two marks. Those with one mark lead back to the start.

#include <optional>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/walker.hpp"

namespace clew::tremaux {
namespace {

enum Line : std::uint8_t { Repeat, TurnBack, Explore, Return, Move, Fail };

Steps solve(Run& run) {
  Walker walker(run);
  EdgeNotes& marks = run.keepNotes();
  while (!marks.zeroSome()) co_await Run::rest();

  std::optional<Dir> cameBy;
  while (!walker.atGoal()) {
    const Cell cell = walker.cell();
    const DirSet unmarked = marks.where(cell, walker.ways(), 0);
    const DirSet markedOnce = marks.where(cell, walker.ways(), 1);
    const bool beenHereBefore = (walker.ways() - unmarked).size() > 1;

    Dir dir{};
    if (cameBy && beenHereBefore && markedOnce.has(*cameBy)) {
      dir = *cameBy;
      run.line(TurnBack, cell);
    } else if (!unmarked.empty()) {
      dir = run.random().pick(unmarked);
      run.line(Explore, cell);
    } else if (!markedOnce.empty()) {
      dir = markedOnce.first();
      run.line(Return, cell);
    } else {
      co_return run.finish(Fail, Outcome::NoPath);
    }
    marks.set(cell, dir, marks.at(cell, dir) + 1);
    cameBy = run.grid().back(cell, dir);
    // Looking into a cell on its own route is no loop to erase: it is about to turn back.
    walker.isOnRoute(run.grid().neighbour(cell, dir)) && unmarked.has(dir) ? walker.peek(dir)
                                                                           : walker.move(dir);
    co_await walker.step(Move);
  }
  run.finish(Repeat, Outcome::Solved);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "tremaux",
      .name = "Trémaux",
      .family = "On foot",
      .summary = "Chalks each passage it takes, and never takes one a third time.",
      .guarantee = Guarantee::FindsPath,
      .shapes = kAllShapes,
      .key = {{"active", "Its route"},
              {"abandoned", "Left behind"},
              {"pip", "A mark for each passing"}},
      .pseudocode =
          {
              {"until it is at the goal"},
              {"  by a new way to an old cell, turn back",
               "It has been to {cell} before, so it turns back.", CodeLine::Detail},
              {"  else take an unmarked passage", "Takes an unmarked passage out of {cell}.",
               CodeLine::Detail},
              {"  else take the one marked once",
               "Every passage of {cell} is marked, so it takes the one marked once.",
               CodeLine::Detail},
              {"  mark it, and move",
               "Marks the passage from {before} to {cell}, and goes through."},
              {"all marked twice, there is no path"},
          },
      .run = solve,
  };
}

}  // namespace clew::tremaux
