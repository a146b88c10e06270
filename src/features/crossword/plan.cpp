#include "features/crossword/plan.hpp"

#include <algorithm>

#include "base/input_error.hpp"

namespace clew::crossword {

bool Plan::buildsLike(const Plan& other) const {
  return seed == other.seed && count == other.count && width == other.width &&
         height == other.height && effort == other.effort && isTurkish == other.isTurkish &&
         builders == other.builders &&
         std::ranges::equal(entries, other.entries, {}, &Entry::answer, &Entry::answer);
}

void refuseTooManyWords(std::size_t count) {
  throw InputError("entries", "The list has " + withCommas(count) +
                                  " words, which is past the limit of " +
                                  std::to_string(Plan::kMostWords) + ".");
}

}  // namespace clew::crossword
