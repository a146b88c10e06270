#pragma once

#include "features/crossword/builder_run.hpp"

namespace clew::crossword {

/// A run at its step: its words' places, and a sentence in which every other part is a value.
/// `board` holds its layout.
Json builderRunToJson(const BuilderRun& run, Board& board);

}  // namespace clew::crossword
