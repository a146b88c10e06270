#pragma once

#include "features/crossword/builder_run.hpp"

namespace clew::crossword {

/// What a run shows at its step: its words, the one in hand, and a sentence in which every other
/// part is a value. `scratch` is any board of the same plan.
Json builderRunToJson(const BuilderRun& run, Board& scratch);

}  // namespace clew::crossword
