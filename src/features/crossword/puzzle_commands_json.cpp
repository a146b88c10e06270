#include "features/crossword/puzzle_commands.hpp"
#include "features/crossword/whole.hpp"
#include "features/crossword/writers.hpp"

namespace clew::crossword {

void addPuzzleCommands(CommandGroup& group) {
  using GivenPlan = const Named<"Partial<Crossword.Plan>">&;
  group.add("planOfList", {"bytes"}, [](BytesIn list) {
    return Named<"Crossword.Plan">{planJsonOf(readWordList(list.data))};
  });
  group.add("build", {"plan"}, [](GivenPlan plan) {
    const Puzzle puzzle = buildWhole(planFromJson(plan.json));
    puzzle.requireWords();
    return Named<"Crossword.Puzzle">{puzzleToJson(puzzle)};
  });
  group.add("write", {"plan", "format", "solution"},
            [](GivenPlan plan, const std::string& format, bool solution) {
              return BytesOut<>{fileOf(buildWhole(planFromJson(plan.json)), format, solution)};
            });
}

}  // namespace clew::crossword
