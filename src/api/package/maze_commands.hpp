#pragma once

#include "base/commands.hpp"

namespace clew {

/// The core of the npm package. Each command is given its scene, so callers hold nothing to free.
void addMazeCommands(CommandGroup& group);

}  // namespace clew
