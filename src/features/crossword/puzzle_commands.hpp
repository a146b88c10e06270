#pragma once

#include "base/commands.hpp"

namespace clew::crossword {

/// Builds whole puzzles with nobody watching, for books and the npm package.
void addPuzzleCommands(CommandGroup& group);

}  // namespace clew::crossword
