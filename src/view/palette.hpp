#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "clew/scene/json.hpp"

namespace clew {

/// Red in the low byte, then green and blue, as a texture wants them.
using Colour = std::uint32_t;

/// From `from` at 0 to `to` at 256.
constexpr Colour blend(Colour from, Colour to, std::uint32_t part) {
  const Colour redBlue = ((from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part) >> 8;
  const Colour green = ((from & 0xff00) * (256 - part) + (to & 0xff00) * part) >> 8;
  return (redBlue & 0xff00ff) | (green & 0xff00);
}

/// 0xRRGGBB to a Colour, and back.
constexpr Colour swapRedAndBlue(std::uint32_t colour) {
  return (colour >> 16 & 0xff) | (colour & 0xff00) | (colour & 0xff) << 16;
}

/// The colours of a theme. The page reads them from its style sheet, so the key always matches.
struct Palette {
  static constexpr std::array<std::string_view, 18> kNames{
      "ground", "floor", "line",  "paper",  "faint", "frontier", "head",       "trail",   "path",
      "start",  "goal",  "early", "middle", "late",  "active",   "active-end", "outline", "set"};
  enum Role : std::uint8_t {
    Ground,
    Floor,
    Line,
    Paper,
    Faint,
    Frontier,
    Head,
    Trail,
    Path,
    Start,
    Goal,
    Early,
    Middle,
    Late,
    Active,
    ActiveEnd,
    Outline,
    Set,
  };

  /// From an object with each name's colour as "#rrggbb".
  static Palette fromJson(const Json& json);

  Colour operator[](Role role) const { return colours[role]; }
  bool operator==(const Palette&) const = default;

  std::array<Colour, kNames.size()> colours{};
};

}  // namespace clew
