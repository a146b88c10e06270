#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "clew/generate/area.hpp"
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
    /// An arrow of the colour, pointing the cell's way back.
    Arrow,
  };

  Kind kind;
  Colour colour;
};

/// Decides every cell's colour, for the close view and the overview alike.
class Painter {
 public:
  Painter(const Timeline& timeline, const Pane& pane, const Palette& palette);

  Paint paint(Cell cell, CellState state) const {
    if (sets_ != nullptr && state.isOpen() && cell - firstInSets_ < setItems_)
      return paintSet(cell);
    const Ramp& ramp = ramps_[static_cast<std::size_t>(state.mark())];
    const std::uint32_t along = std::min<std::uint32_t>(state.shade() * ramp.stretch >> 8, 511);
    const std::size_t half = along >> 8;
    return {ramp.kind, blend(ramp.stops[half], ramp.stops[half + 1], along & 255)};
  }

  bool hasBand() const { return band_.has_value(); }
  bool isInBand(Place place) const { return band_ && band_->holds(place); }
  /// From 0 for plain ground to 8 for the roughest. Terrain shows once the maze is carved.
  Word roughness(Cell cell) const { return costs_ != nullptr ? costs_->terrainAt(cell) - 1 : 0; }
  Word notesOf(Cell cell) const { return notes_.empty() ? 0 : notes_[cell]; }
  bool hasNotes() const { return !notes_.empty(); }

 private:
  /// Colours by shade: three stops, spread over 512 places.
  struct Ramp {
    Paint::Kind kind = Paint::Plain;
    std::array<Colour, 3> stops{};
    /// 256 times the places to a shade.
    std::uint32_t stretch = 0;
  };

  Ramp& rampOf(Mark mark) { return ramps_[static_cast<std::size_t>(mark)]; }
  void chooseRamps(const Timeline& timeline, const Pane& pane, const Run& run,
                   const Palette& palette);
  void chooseSets(const Pane& pane, const DisjointSets& sets, const Palette& palette);
  Paint paintSet(Cell cell) const;

  std::array<Ramp, 16> ramps_;
  std::array<Colour, 64> setColours_{};
  const DisjointSets* sets_ = nullptr;
  Cell firstInSets_ = 0;
  Word setItems_ = 0;
  /// A set fades to bare floor as it nears this size, which is the whole maze.
  Word fullSet_ = 1;
  Colour floor_;
  std::optional<Area> band_;
  const Costs* costs_ = nullptr;
  std::span<const Word> notes_;
};

}  // namespace clew
