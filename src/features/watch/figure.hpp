#pragma once

#include "features/watch/watch.hpp"

namespace clew {

/// Draws Watch's panes as SVG, just as they are at this step.
void addFigureCommands(CommandGroup& group, const Watch& watch);

}  // namespace clew
