// What the inspector shows, as JSON. web/js/types.js describes it.
#pragma once

#include "base/json.hpp"
#include "features/inspect/cell_story.hpp"
#include "runtime/narration.hpp"

namespace clew {

/// The pane's line, sentence and data structures, each with `moreRows` beyond its usual few.
Json stepJson(const Pane& pane, const Narration& told, std::size_t moreRows = 0);
/// One cell's place and figures at this step.
Json cellJson(const Pane& pane, Cell cell);
Json storyJson(const CellStory& story);

}  // namespace clew
