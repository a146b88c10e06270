#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/appearance.hpp"
#include "space/cell.hpp"

namespace clew {

/// What can be drawn over a solver's pane.
enum class Layer : std::uint8_t { From, G, H, F, Numbers, Costs, Faults };
inline constexpr std::array kLayers{
    NamedChoice{"from", "Came-from arrows"},
    NamedChoice{"g", "Contours of g"},
    NamedChoice{"h", "Contours of h"},
    NamedChoice{"f", "Contours of f"},
    NamedChoice{"numbers", "Each cell's number"},
    NamedChoice{"costs", "Each cell's cost"},
    NamedChoice{"faults", "Your heuristic's faults"},
};

class Layers {
 public:
  bool empty() const { return bits_ == 0; }
  bool has(Layer layer) const { return (bits_ >> static_cast<unsigned>(layer) & 1U) != 0; }
  void add(Layer layer) { bits_ |= 1U << static_cast<unsigned>(layer); }
  bool operator==(const Layers&) const = default;

 private:
  unsigned bits_ = 0;
};

/// A way to see mazes other than as their algorithms left them.
enum class LensKind : std::uint8_t { None, Flood, Tree, Difference, DeadEnds, Order, Direction };
inline constexpr std::array kLenses{NamedChoice{"run", "Run"},
                                    NamedChoice{"flood", "Flood"},
                                    NamedChoice{"tree", "Tree"},
                                    NamedChoice{"difference", "Difference"},
                                    NamedChoice{"dead-ends", "Dead ends"},
                                    NamedChoice{"order", "Carving order"},
                                    NamedChoice{"direction", "Direction"}};
/// These show a maze's texture, and do so while it is being carved too.
constexpr bool showsTexture(LensKind lens) { return lens >= LensKind::DeadEnds; }

struct FloodPalette {
  std::string_view id;
  std::string_view name;
  /// As 0xRRGGBB, from near to far. The first palette takes the theme's instead.
  std::array<std::uint32_t, 6> stops;
};
inline constexpr std::array kFloodPalettes{
    FloodPalette{"theme", "Clew", {}},
    FloodPalette{"ember", "Ember", {0xfff0a8, 0xffb347, 0xf0663f, 0xc22f5b, 0x7a2177, 0x38206e}},
    FloodPalette{"ocean", "Ocean", {0xd9fbef, 0x7fe3d4, 0x2fb8d6, 0x1f7fd1, 0x2c4aa8, 0x2b2a6e}},
    FloodPalette{"meadow", "Meadow", {0xf6e85a, 0xa6d94a, 0x45b66b, 0x22908a, 0x32628c, 0x45357a}},
    FloodPalette{"candy", "Candy", {0xff6fa5, 0xffa96b, 0xffe66b, 0x6fe3a5, 0x62b6ff, 0xb08bff}},
    FloodPalette{"ink", "Ink", {0xe3e6ee, 0xbcc1cf, 0x969daf, 0x727a8f, 0x51586d, 0x333949}},
};

/// What a scene shows beyond its runs. It never changes what happens.
struct Presentation {
  static constexpr std::size_t kLongestCaption = 300;

  /// For each pane.
  std::vector<Layers> layers;
  LensKind lens = LensKind::None;
  /// An index into kFloodPalettes.
  std::size_t palette = 0;
  /// Where a flood begins, if not at the start.
  std::optional<Place> source;
  std::string caption;
  /// Whether it is seen in 3D.
  bool isSolid = false;

  Layers layersOf(std::size_t pane) const { return pane < layers.size() ? layers[pane] : Layers(); }
  bool operator==(const Presentation&) const = default;
};

}  // namespace clew
