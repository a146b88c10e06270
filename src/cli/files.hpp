// The command's input and output.
#pragma once

#include <fstream>
#include <string>
#include <utility>
#include <vector>

#include "clew/cli/commands.hpp"
#include "clew/scene/input_error.hpp"

namespace clew {

/// A file, or for "-" standard input. Throws an InputError if it is missing, empty or too large.
std::string readAll(const std::string& path, std::istream& standardInput);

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

/// What --format says, or else the one that -o ends in, or else the first. `formats` holds ids and
/// their extensions, and `pageOnly` the extensions that the command cannot write.
std::string formatAskedFor(const Arguments& arguments,
                           const std::vector<std::pair<std::string, std::string>>& formats,
                           const std::vector<std::string>& pageOnly);

}  // namespace clew
