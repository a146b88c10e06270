#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "algorithms/generate/area.hpp"
#include "maze/outline.hpp"
#include "runtime/timeline.hpp"
#include "view/annotations.hpp"
#include "view/lens.hpp"
#include "view/palette.hpp"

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

  /// A faint figure on a fill, so that two fills that meet differ by more than colour.
  enum Grain : std::uint8_t { Smooth, Ringed, Crossed };

  Kind kind;
  Colour colour;
  Grain grain = Smooth;
};

/// Decides every cell's colour, for the close view and the overview alike.
class Painter {
 public:
  Painter(const Timeline& timeline, const Pane& pane, const Palette& palette,
          const Lens::View& lens = {}, const Annotations& annotations = {});

  Paint paint(Cell cell, CellState state) const {
    if (tintOf_) return tintPaints_[static_cast<std::size_t>(tintOf_(cell))];
    if (lens_.kind != Lens::None) return paintThroughLens(cell, state);
    if (sets_ != nullptr && state.isOpen() && cell - firstInSets_ < setItems_)
      return paintSet(cell);
    const Ramp& ramp = ramps_[static_cast<std::size_t>(state.mark())];
    return {ramp.kind,
            ramp.colours[static_cast<U32>(
                std::min<std::uint64_t>(state.shade() * ramp.stretch >> 16, kRampLength - 1))],
            ramp.grain};
  }

  /// The colour of a walk's cell, which has no mark to go by.
  Colour alongWalk(std::size_t index, std::size_t length) const {
    const Ramp& ramp = ramps_[static_cast<std::size_t>(Mark::Active)];
    return ramp.colours[kRampLength * index / std::max<std::size_t>(length, kShortestRamp)];
  }

  bool hasOutline() const { return outline_ != nullptr || tintOf_; }
  /// Outside the outline, or hidden by fog.
  bool isOutside(Cell cell) const {
    if (tintOf_ && tintOf_(cell) == Annotations::Tint::Hidden) return true;
    if (outline_ == nullptr) return false;
    return space_->shape() == outline_->space().shape()
               ? outline_->isOutside(cell)
               : isOutsideAsTiles(*outline_, space_->placeOf(cell));
  }
  /// The colour of the cells outside the outline, if they are drawn at all.
  std::optional<Colour> outside() const { return outside_; }

  bool hasBand() const { return band_.has_value(); }
  bool isInBand(Cell cell) const {
    return cell >= bandFirst_ && cell <= bandLast_ && band_ && band_->holds(space_->placeOf(cell));
  }
  bool hasTerrain() const { return costs_ != nullptr; }
  /// From 0 for plain ground to 8 for the roughest. Terrain shows once the maze is carved.
  U32 roughness(Cell cell) const { return costs_ != nullptr ? costs_->terrainAt(cell) - 1 : 0; }
  U32 notesOf(Cell cell) const { return notes_.empty() ? 0 : notes_[cell]; }
  bool hasNotes() const { return !notes_.empty(); }

 private:
  /// Ramps span at least this many shades, so that the first few cells do not flash through them.
  static constexpr U32 kShortestRamp = 32;

  static constexpr U32 kRampLength = 256;

  /// One mark's colours, by shade.
  struct Ramp {
    Paint::Kind kind = Paint::Plain;
    Paint::Grain grain = Paint::Smooth;
    /// 65,536 times the colours to a shade.
    std::uint64_t stretch = 0;
    std::array<Colour, kRampLength> colours;
  };

  Ramp& rampOf(Mark mark) { return ramps_[static_cast<std::size_t>(mark)]; }
  void chooseRamps(const Timeline& timeline, const Pane& pane, const Run& run,
                   const Palette& palette);
  void chooseSets(const Pane& pane, const DisjointSets& sets, const Palette& palette);
  Paint paintSet(Cell cell) const;
  void chooseLensColours(const Palette& palette, std::size_t floodPalette);
  Paint paintThroughLens(Cell cell, CellState state) const;
  Paint paintTexture(Cell cell, CellState state) const;

  std::array<Ramp, 16> ramps_;
  std::array<Colour, 64> setColours_{};
  const DisjointSets* sets_ = nullptr;
  Cell firstInSets_ = 0;
  U32 setItems_ = 0;
  /// A set fades to bare floor as it nears this size, which is the whole maze.
  U32 fullSet_ = 1;
  Colour floor_;
  const Space* space_;
  std::optional<Area> band_;
  Cell bandFirst_ = kNoCell;
  Cell bandLast_ = 0;
  const Costs* costs_ = nullptr;
  std::span<const U32> notes_;
  Lens::View lens_;
  Step carvingStep_;
  const Drawing* outline_ = nullptr;
  std::optional<Colour> outside_;
  std::function<Annotations::Tint(Cell)> tintOf_;
  std::array<Paint, 10> tintPaints_;
  std::array<Colour, kRampLength> lensColours_{};
};

}  // namespace clew
