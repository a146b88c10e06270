#include "clew/view/palette.hpp"

namespace clew {

Palette Palette::fromJson(const Json& json) {
  Palette palette;
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    palette.colours[i] = swapRedAndBlue(readColour(json.value(kNames[i], Json()), kNames[i]));
  }
  return palette;
}

}  // namespace clew
