#pragma once

#include "apps/cli/commands.hpp"

namespace clew {

/// `clew lab`: an experiment on every core, with a progress bar.
Command labCommand();

}  // namespace clew
