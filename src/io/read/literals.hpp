// The lists, strings and variables in a program's source, whatever its language.
#pragma once

#include <string_view>

#include "base/json.hpp"

namespace clew {

/// What each pair of brackets holds becomes an array. If any of it is named, as in `a = 1` or
/// `a: 1`, it becomes an object, with the rest as an array under the name "". Other words become
/// strings. Throws an InputError if a bracket full of rows is never closed.
Json literalsIn(std::string_view source);

}  // namespace clew
