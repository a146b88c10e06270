#include "api/library/guard.hpp"
#include "features/crossword/whole.hpp"
#include "features/crossword/writers.hpp"
#include "scene/link.hpp"

namespace clew::core {

Crossword Crossword::build(std::string_view list, std::string_view fields,
                           std::string_view format) {
  return guarded([&] {
    Json json = crossword::planJsonOf(crossword::readWordList(list));
    json.update(linkToJson(fields));
    const crossword::Plan plan = crossword::planFromJson(json);
    const crossword::Puzzle puzzle = crossword::buildWhole(plan);
    Crossword built{fileOf(puzzle, std::string(format), false), {}};
    for (const auto& [entry, reason] : puzzle.leftOut)
      built.leftOut.push_back({plan.entries[entry].answer, reason});
    return built;
  });
}

}  // namespace clew::core
