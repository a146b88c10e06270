// Places and sizes, as people write them.
#pragma once

#include <string>

#include "space/space.hpp"

namespace clew {

/// "x,y" or "(x, y)", which must lie in a grid. If that has layers, "x,y,layer", and on a graph a
/// node's name. `name` is the field that an InputError blames.
Place placeFromText(const std::string& text, const std::string& name, const Grid& grid);
std::string placeText(const Grid& grid, Place place);
std::string placeText(const Space& space, Cell cell);
/// "(3, 4)", as a sentence has it.
std::string placeName(const Space& space, Cell cell);
/// For a place in a grid with one layer.
std::string placeText(Place place);
std::string sizeText(Shape shape, Size size);

}  // namespace clew
