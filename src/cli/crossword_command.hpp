#pragma once

#include "clew/cli/commands.hpp"

namespace clew {

Command crosswordCommand();

}  // namespace clew
