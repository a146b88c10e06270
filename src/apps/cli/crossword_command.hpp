#pragma once

#include "apps/cli/commands.hpp"

namespace clew {

Command crosswordCommand();

}  // namespace clew
