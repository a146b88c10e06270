#include "api/library/guard.hpp"
#include "features/crossword/whole.hpp"
#include "features/crossword/writers.hpp"
#include "scene/link.hpp"

namespace clew::core {

Crossword Crossword::build(std::string_view list, std::string_view fields,
                           std::string_view format) {
  return guarded([&] {
    const crossword::WordList words = crossword::readWordList(list);
    Json json = crossword::planJsonOf(words);
    json.update(linkToJson(fields));
    const crossword::Plan plan = crossword::planFromJson(json);
    const crossword::Puzzle puzzle = crossword::buildWhole(plan);
    Crossword built{fileOf(puzzle, std::string(format), false), {}, words.notices};
    for (std::size_t i = 0; i < words.entries.size(); ++i) {
      if (!words.doubts[i].empty())
        built.notices.push_back(inQuotes(words.entries[i].answer) + " " + words.doubts[i] + ".");
    }
    for (const auto& [entry, reason] : puzzle.leftOut)
      built.leftOut.push_back({plan.entries[entry].answer, reason});
    return built;
  });
}

}  // namespace clew::core
