// The commands that read or write a maze.
#pragma once

#include "clew/cli/commands.hpp"

namespace clew {

/// A file, or for "-" standard input. Throws an InputError if it is missing, empty or too large.
std::string readAll(const std::string& path, std::istream& standardInput);

Command generateCommand();
Command solveCommand();
Command convertCommand();

}  // namespace clew
