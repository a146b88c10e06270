// What the npm package's modules have in common: command() and bytes(), as the page's module has
// them.
#pragma once

#include <emscripten/bind.h>

#include "base/commands.hpp"

namespace clew {

Commands& packageCommands();
void bindPackageCommands();

}  // namespace clew
