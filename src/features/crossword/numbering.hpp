// The numbers, letters and bullets that open the lines of a word list.
#pragma once

#include <optional>
#include <string>

#include "io/read/lines.hpp"

namespace clew::crossword {

/// Takes them off. If they might have been part of the text, it returns a notice that says so.
std::optional<std::string> dropNumbering(Lines& lines);

}  // namespace clew::crossword
