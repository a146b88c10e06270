#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "clew/scene/timeline.hpp"
#include "clew/view/palette.hpp"

namespace clew {

/// How one cell shows.
struct Paint {
  enum Kind : std::uint8_t {
    /// Bare floor, or nothing if it is not open.
    Plain,
    /// Filled with the colour, and joined to filled neighbours.
    Fill,
    /// A dot of the colour on bare floor.
    Dot,
  };

  Kind kind;
  Colour colour;
};

/// Decides every cell's colour, for the close view and the overview alike.
class Painter {
 public:
  Painter(const Timeline& timeline, const Pane& pane, const Palette& palette);

  Paint paint(Cell cell, CellState state) const {
    if (sets_ != nullptr && state.isOpen() && state.mark() == Mark::None) return paintSet(cell);
    const Ramp& ramp = ramps_[static_cast<std::size_t>(state.mark())];
    const std::uint32_t along = std::min<std::uint32_t>(state.shade() * ramp.stretch >> 8, 511);
    const std::size_t half = along >> 8;
    return {ramp.kind, blend(ramp.stops[half], ramp.stops[half + 1], along & 255)};
  }

 private:
  /// Colours by shade: three stops, spread over 512 places.
  struct Ramp {
    Paint::Kind kind = Paint::Plain;
    std::array<Colour, 3> stops{};
    /// 256 times the places to a shade.
    std::uint32_t stretch = 0;
  };

  Ramp& rampOf(Mark mark) { return ramps_[static_cast<std::size_t>(mark)]; }
  Paint paintSet(Cell cell) const;

  std::array<Ramp, 16> ramps_;
  std::array<Colour, 64> setColours_{};
  const DisjointSets* sets_ = nullptr;
  Colour floor_;
  std::uint32_t cellCount_;
};

}  // namespace clew
