#pragma once

#include "features/watch/watch.hpp"

namespace clew {

/// The race's curves, and whether a pane's heuristic is admissible.
void addRaceCommands(CommandGroup& group, const Watch& watch);

}  // namespace clew
