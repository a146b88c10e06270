// What the inspector shows, as JSON. web/js/types.js describes it.
#pragma once

#include "clew/inspect/cell_story.hpp"
#include "clew/inspect/narration.hpp"
#include "clew/scene/json.hpp"

namespace clew {

/// The pane's line, sentence and data structures.
Json stepJson(const Pane& pane, const Narration& told);
/// One cell's place and figures at this step.
Json cellJson(const Pane& pane, Cell cell);
Json storyJson(const CellStory& story);

}  // namespace clew
