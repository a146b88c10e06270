// The command's input, and the format of its output.
#pragma once

#include <istream>
#include <string>
#include <utility>
#include <vector>

#include "apps/cli/commands.hpp"
#include "base/input_error.hpp"

namespace clew {

/// A file, or for "-" standard input. Throws an InputError if it is missing, empty or too large.
std::string readAll(const std::string& path, std::istream& standardInput);

/// Throws an InputError unless the console has a helper, which a format needs.
void requireHelper(const Console& console, std::string_view format);
inline bool isZip(std::string_view bytes) { return bytes.starts_with("PK\3\4"); }

/// What --format says, or else the one that -o ends in, or else the first, with a notice if -o ends
/// in something else. `formats` holds ids and their extensions, and `pageOnly` the extensions that
/// no command can write.
std::string formatAskedFor(const Arguments& arguments,
                           const std::vector<std::pair<std::string, std::string>>& formats,
                           const std::vector<std::string>& pageOnly, const Console& console);

}  // namespace clew
