// How edits travel in a link. docs/links.md gives the layout.
#pragma once

#include <string>
#include <string_view>

#include "maze/edits.hpp"

namespace clew {

std::string editsToText(const Edits& edits);
/// Throws an InputError if it is damaged, or is for a larger maze.
Edits editsFromText(std::string_view text, const Grid& grid, const std::string& field = "edits");

/// As in 12:PACKED,40:PACKED.
std::string changesToText(const std::vector<TimedEdits>& changes);
std::vector<TimedEdits> changesFromText(std::string_view text, const Grid& grid);
/// A solver that starts again keeps each of its searches, so a larger maze may have fewer.
std::size_t mostChangesTo(const Grid& grid);

}  // namespace clew
