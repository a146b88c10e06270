#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "io/read/lines.hpp"

namespace clew {

/// The lines of a text that are its maze, without any title, size or notes round them.
struct Body {
  Lines lines;
  /// The numbers on the lines before it, which may be its size.
  std::vector<std::uint32_t> numbers = {};
  std::vector<std::string> notices = {};
};

/// Throws an InputError if there is no maze, or more than one.
Body bodyOf(Lines lines);

}  // namespace clew
