#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/json.hpp"
#include "scene/appearance.hpp"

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
  // clang-format off
  enum Role : std::uint8_t {
    Ground, Wall, Floor, Line, Paper, Faint, Outline, Rough,
    Start, Goal, Head, Frontier, Trail, Path,
    Early, Middle, Late, Active, ActiveEnd, Rival, RivalEnd,
    Abandoned, Water, WaterEnd, Noticed, Band, Set, Arrow, Sky, Horizon, Stone, Raised,
  };
  static constexpr auto kNames = std::to_array<std::string_view>({
    "ground", "wall", "floor", "line", "paper", "faint", "outline", "rough",
    "start", "goal", "head", "frontier", "trail", "path",
    "early", "middle", "late", "active", "active-end", "rival", "rival-end",
    "abandoned", "water", "water-end", "noticed", "band", "set", "arrow",
    "sky", "horizon", "stone", "raised",
  });
  // clang-format on

  /// From an object with each name's colour as "#rrggbb".
  static Palette fromJson(const Json& json);

  /// With Wall, Floor and Path as a scene's style and own colours have them.
  Palette dressedFor(const Appearance& appearance) const;

  Colour operator[](Role role) const { return colours[role]; }
  bool operator==(const Palette&) const = default;

  std::array<Colour, kNames.size()> colours{};
};

}  // namespace clew
