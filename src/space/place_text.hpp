// Places and sizes, as people write them.
#pragma once

#include <string>

#include "space/cell.hpp"
#include "space/shape.hpp"

namespace clew {

/// "x,y" or "(x, y)", which must lie in a grid. `name` is the field that an InputError blames.
Place placeFromText(const std::string& text, const std::string& name, Shape shape, Size size);
std::string placeText(Place place);
/// "(3, 4)", as a sentence has it.
std::string placeName(Place place);
std::string sizeText(Shape shape, Size size);

}  // namespace clew
