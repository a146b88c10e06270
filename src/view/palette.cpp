#include "view/palette.hpp"

namespace clew {

Palette Palette::fromJson(const Json& json) {
  Palette palette;
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    palette.colours[i] = swapRedAndBlue(readColour(json.value(kNames[i], Json()), kNames[i]));
  }
  return palette;
}

Palette Palette::dressedFor(const Appearance& appearance) const {
  Palette dressed = *this;
  if (appearance.style != Style::Corridor) {
    dressed.colours[Wall] = colours[Line];
    dressed.colours[Floor] = colours[Paper];
  } else if (appearance.isBare) {
    // The usual floor is dim, to set off what is painted on it.
    dressed.colours[Floor] = blend(colours[Floor], colours[Line], 100);
  }
  if (appearance.wall) dressed.colours[Wall] = swapRedAndBlue(*appearance.wall);
  if (appearance.floor) dressed.colours[Floor] = swapRedAndBlue(*appearance.floor);
  if (appearance.path) dressed.colours[Path] = swapRedAndBlue(*appearance.path);
  return dressed;
}

}  // namespace clew
