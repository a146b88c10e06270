#pragma once

#include <fstream>
#include <string>

#include "clew/cli/commands.hpp"
#include "clew/scene/input_error.hpp"

namespace clew {

/// Calls `write` with a file, or for "-" with standard output. A file that cannot be
/// opened is reported before any work is done.
template <typename Write>
void writeFile(const std::string& path, const Console& console, Write write) {
  std::ofstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::ostream& out = path == "-" ? *console.out : file;
  if (out) write(out);
  if (!out.flush()) throw InputError("", "Cannot write the file \"" + path + "\".");
}

/// As writeFile(), to where -o says.
template <typename Write>
void writeOutput(const Arguments& arguments, const Console& console, Write write) {
  writeFile(arguments.value("-o").value_or("-"), console, write);
}

}  // namespace clew
