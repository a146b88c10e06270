// A drawing as the text of a scene's `drawing` field. docs/links.md gives the layout.
#pragma once

#include <string>
#include <string_view>

#include "maze/drawing.hpp"

namespace clew {

std::string drawingToText(const Drawing& drawing);
/// Throws an InputError if the text is damaged, or if it unpacks to more than the limits allow.
Drawing drawingFromText(std::string_view text);

}  // namespace clew
