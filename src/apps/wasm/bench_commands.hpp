#pragma once

#include "base/commands.hpp"

namespace clew {

/// Lets the benchmarks run scenes in the module that is shipped, with nobody watching.
void addBenchCommands(CommandGroup& group);

}  // namespace clew
