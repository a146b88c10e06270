// Tremaux's method (published 1882): it marks each passage as it goes through, and never takes one
// with two marks. Those with one mark lead back to the start.

#include <optional>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/walker.hpp"

namespace clew::tremaux {
namespace {

constexpr CodeLine kPseudocode[]{
    {"until it is at the goal", "", CellRule::UnmarkedPassage},
    {"  by a new way to an old cell, turn back", "It has been to {cell} before, so it turns back.",
     CodeLine::Detail},
    {"  else take an unmarked passage", "Takes an unmarked passage out of {cell}.",
     CodeLine::Detail},
    {"  else take the one marked once",
     "Every passage of {cell} is marked, so it takes the one marked once.", CodeLine::Detail},
    {"  mark it, and move", "Marks the passage from {before} to {cell}, and goes through.",
     CellRule::UnmarkedPassage},
    {"all marked twice, there is no path"},
};
using Line = LineOf<kPseudocode>;

Steps solve(Run& run) {
  Walker walker(run);
  EdgeNotes& marks = run.keepNotes();
  co_await run.prepare();

  std::optional<Port> cameBy;
  while (!walker.atGoal()) {
    const Cell cell = walker.cell();
    const PortSet unmarked = marks.where(cell, walker.ways(), 0);
    const PortSet markedOnce = marks.where(cell, walker.ways(), 1);
    const bool beenHereBefore = (walker.ways() - unmarked).size() > 1;

    Port port{};
    if (cameBy && beenHereBefore && markedOnce.has(*cameBy)) {
      port = *cameBy;
      run.at(Line("by a new way to an old cell"), cell);
    } else if (!unmarked.empty()) {
      port = run.random().pick(unmarked);
      run.at(Line("else take an unmarked passage"), cell);
    } else if (!markedOnce.empty()) {
      port = markedOnce.first();
      run.at(Line("else take the one marked once"), cell);
    } else {
      co_return run.fail(Line("all marked twice"));
    }
    marks.set(cell, port, marks.at(cell, port) + 1);
    cameBy = run.space().back(cell, port);
    // Looking into a cell on its own route is no loop to erase: it is about to turn back.
    walker.isOnRoute(run.space().neighbour(cell, port)) && unmarked.has(port) ? walker.peek(port)
                                                                              : walker.move(port);
    co_await walker.step(Line("mark it"));
  }
  run.arriveAt(Line("until it is at the goal"), walker.cell());
}

}  // namespace

Algorithm entry() {
  return {
      .id = "tremaux",
      .name = "Trémaux",
      .family = "On foot",
      .summary = "Chalks each passage it takes, and never takes one a third time.",
      .cost = "At most two moves for each passage. Its marks are on the floor.",
      .rival = "random-dfs",
      .guarantee = Guarantee::FindsPath,
      .needs = {Capability::TwoWay},
      .key = {{"active", "Its route"},
              {"abandoned", "Left behind"},
              {"pip", "A mark for each passing"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::tremaux
