// The commands that read or write a maze.
#pragma once

#include "apps/cli/commands.hpp"

namespace clew {

Command generateCommand();
Command solveCommand();
Command checkCommand();
Command convertCommand();

}  // namespace clew
