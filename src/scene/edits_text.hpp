// How edits travel in a link. docs/links.md gives the layout.
#pragma once

#include <string>
#include <string_view>

#include "maze/edits.hpp"

namespace clew {

std::string editsToText(const Edits& edits);
/// Throws an InputError if it is damaged, or is for a larger maze.
Edits editsFromText(std::string_view text, std::uint64_t cellCount);

}  // namespace clew
