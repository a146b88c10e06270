#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "space/shape.hpp"

namespace clew {

struct NamedChoice {
  std::string_view id;
  std::string_view name;
};

enum class Style : std::uint8_t { Corridor, Thin, Block };

inline constexpr std::array kStyles{
    NamedChoice{"corridor", "Corridors"},
    NamedChoice{"thin", "Thin walls"},
    NamedChoice{"block", "Blocks"},
};

/// How a scene is drawn. It never changes what happens.
struct Appearance {
  bool showVisited = true;
  Style style = Style::Corridor;
  /// A wall's thickness, as a percentage of a cell, if not the style's own.
  std::optional<int> thickness;
  /// As 0xRRGGBB, if not the theme's.
  std::optional<std::uint32_t> wall;
  std::optional<std::uint32_t> floor;
  std::optional<std::uint32_t> path;
  /// In CSS pixels, if the maze is not fitted to its pane.
  std::optional<Size> cell;
  bool arrows = false;
  bool openings = false;
  /// Follows from the rest of the scene: nothing will be painted on the finished maze.
  bool isBare = false;

  int wallPercent() const {
    constexpr std::array kOwnThickness{34, 12, 50};
    return thickness.value_or(kOwnThickness[static_cast<std::size_t>(style)]);
  }
  bool operator==(const Appearance&) const = default;
};

}  // namespace clew
