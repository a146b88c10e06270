// From a list to a puzzle, with nobody watching.
#pragma once

#include "features/crossword/builder_run.hpp"
#include "features/crossword/puzzle.hpp"

namespace clew::crossword {

/// The usual plan for a list, as planFromJson() takes it.
inline Json planJsonOf(const WordList& list) {
  Plan plan = planFromJson(Json::object());
  plan.title = list.title;
  plan.entries = list.entries;
  plan.isTurkish = list.looksTurkish;
  return planToJson(plan);
}

inline Puzzle buildWhole(const Plan& plan, const Track::OnProgress& onProgress = {}) {
  const Lexicon words(plan);
  return {plan, words, BuilderRun(plan, words, *plan.builders.back()).finish(onProgress)};
}

}  // namespace clew::crossword
