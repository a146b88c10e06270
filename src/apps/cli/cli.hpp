#pragma once

#include <span>
#include <string>

#include "apps/cli/commands.hpp"

namespace clew {

/// Runs the command line that follows `clew`, and returns its exit status.
int runCli(std::span<const std::string> words, const Console& console);

}  // namespace clew
