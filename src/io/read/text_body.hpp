#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "io/read/end_hints.hpp"
#include "io/read/lines.hpp"

namespace clew {

/// The lines of a text that are its maze, without any title, size or notes round them.
struct Body {
  Lines lines;
  /// The numbers on the lines around it that may be its size, and those that may be its ends.
  std::vector<std::uint32_t> numbers = {};
  EndHints hints = {};
  std::vector<std::string> notices = {};
};

/// Whether a line has words on it.
bool isProse(const Line& line);

/// Throws an InputError if there is no maze, or more than one.
Body bodyOf(Lines lines);

}  // namespace clew
