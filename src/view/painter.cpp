#include "view/painter.hpp"

#include <cmath>
#include <numbers>

#include "maze/axis.hpp"

namespace clew {
namespace {

/// A colour about as light as `grey`, at some turn of the colour wheel.
Colour hue(Colour grey, double turn) {
  constexpr double kVividness = 62;
  Colour colour = 0;
  for (unsigned channel = 0; channel < 3; ++channel) {
    const double swing = std::cos(2 * std::numbers::pi * (turn - channel / 3.0));
    const double strength = channel == 1 ? kVividness * 0.6 : kVividness;  // Eyes favour green.
    const double value = (grey >> (8 * channel) & 255) + strength * swing;
    colour |= static_cast<Colour>(std::clamp(value, 0.0, 255.0)) << (8 * channel);
  }
  return colour;
}

}  // namespace

Painter::Painter(const Timeline& timeline, const Pane& pane, const Palette& palette,
                 const Lens::View& lens, const Annotations& annotations)
    : floor_(palette[Palette::Floor]),
      space_(&pane.maze().space()),
      lens_(lens),
      carvingStep_(pane.track().stepsInto(Carving)),
      tintPaints_{{{Paint::Plain, floor_},
                   {Paint::Fill, blend(floor_, palette[Palette::Water], 130)},
                   {Paint::Dot, palette[Palette::Frontier]},
                   {Paint::Fill, palette[Palette::Late], Paint::Ringed},
                   {Paint::Fill, blend(floor_, palette[Palette::Early], 120)},
                   {Paint::Fill, blend(floor_, palette[Palette::Rival], 170), Paint::Crossed},
                   {Paint::Fill, blend(floor_, palette[Palette::Path], 170), Paint::Ringed},
                   {Paint::Dot, palette[Palette::Path]},
                   {Paint::Fill, blend(floor_, palette[Palette::Ground], 130)},
                   {Paint::Plain, floor_}}} {
  const SharedDrawing& drawing = pane.plan().blueprint.drawing;
  if (drawing.hasOutline()) outline_ = drawing.get();
  if (annotations.showsOutside) outside_ = blend(floor_, palette[Palette::Wall], 64);
  tintOf_ = annotations.tintOf;
  for (Ramp& ramp : ramps_) ramp.colours[0] = floor_;
  if (pane.isCarved() && pane.costs().hasTerrain()) costs_ = &pane.costs();
  if (lens.kind != Lens::None) {
    chooseLensColours(palette, timeline.scene().presentation.palette);
    return;
  }
  const Run* run = pane.startedRun();
  if (run == nullptr || !annotations.showsWorking) return;

  const Tally& tally = pane.tally();
  if (tally[Tally::BandLast] < space_->cellCount()) {
    bandFirst_ = tally[Tally::BandFirst];
    bandLast_ = tally[Tally::BandLast];
    band_ = {space_->placeOf(bandFirst_), space_->placeOf(bandLast_)};
  }
  if (run->notes() != nullptr) notes_ = run->notes()->contents();
  if (const DisjointSets* sets = run->sets()) chooseSets(pane, *sets, palette);
  chooseRamps(timeline, pane, *run, palette);
}

void Painter::chooseRamps(const Timeline& timeline, const Pane& pane, const Run& run,
                          const Palette& palette) {
  constexpr std::uint32_t kWhole = kRampLength << 16;
  const auto over = [&](U32 cells) { return kWhole / std::max(run.shadeOf(cells), kShortestRamp); };
  const auto set = [&](Mark mark, Paint::Kind kind, Palette::Role from, Palette::Role to,
                       std::uint32_t stretch, std::optional<Palette::Role> middle = {}) {
    const std::array stops{palette[from],
                           middle ? palette[*middle] : blend(palette[from], palette[to], 128),
                           palette[to]};
    Ramp& ramp = rampOf(mark);
    ramp.kind = kind;
    ramp.stretch = stretch;
    for (U32 i = 0; i < (stretch > 0 ? kRampLength : 1); ++i) {
      const U32 along = i * 511 / (kRampLength - 1);
      ramp.colours[i] = blend(stops[along / 256], stops[along / 256 + 1], along % 256);
    }
  };
  rampOf(Mark::Rival).grain = rampOf(Mark::Water).grain = Paint::Ringed;
  rampOf(Mark::Abandoned).grain = Paint::Crossed;
  const U32 active = run.route() != nullptr ? run.route()->size() : pane.maze().openings();
  set(Mark::Active, Paint::Fill, Palette::Active, Palette::ActiveEnd, over(active));
  set(Mark::Frontier, Paint::Dot, Palette::Frontier, Palette::Frontier, 0);
  set(Mark::RivalFrontier, Paint::Dot, Palette::Frontier, Palette::Frontier, 0);
  set(Mark::Water, Paint::Fill, Palette::Water, Palette::WaterEnd, kWhole);
  set(Mark::Arrow, Paint::Arrow, Palette::Frontier, Palette::Arrow, kWhole);
  if (pane.isCarved() && !timeline.scene().appearance.showVisited) return;

  // All panes share one scale, so that a colour means the same time in each.
  U32 visited = 0;
  for (std::size_t i = 0; i < timeline.paneCount(); ++i) {
    visited = std::max(visited, timeline.pane(i).tally()[Tally::Visited]);
  }
  set(Mark::Visited, Paint::Fill, Palette::Early, Palette::Late, over(visited), Palette::Middle);
  set(Mark::Rival, Paint::Fill, Palette::Rival, Palette::RivalEnd, over(visited));
  set(Mark::Abandoned, Paint::Fill, Palette::Abandoned, Palette::Abandoned, 0);
  set(Mark::Noticed, Paint::Fill, Palette::Noticed, Palette::Noticed, 0);
}

void Painter::chooseSets(const Pane& pane, const DisjointSets& sets, const Palette& palette) {
  const Space& space = pane.maze().space();
  setItems_ = static_cast<U32>(sets.contents().size());
  const bool ofColumns = setItems_ < space.cellCount();
  // Sets of all cells say nothing until some have merged, and sets of columns need their row.
  if (ofColumns ? !band_ : sets.count() == setItems_) return;
  sets_ = &sets;
  firstInSets_ = ofColumns ? pane.tally()[Tally::BandFirst] : 0;
  fullSet_ =
      space.has(Capability::Tiles) ? std::max(pane.maze().openings(), 1U) : space.cellCount();
  for (std::size_t i = 0; i < setColours_.size(); ++i) {
    setColours_[i] = hue(palette[Palette::Set], static_cast<double>(i) / 64);
  }
}

void Painter::chooseLensColours(const Palette& palette, std::size_t floodPalette) {
  if (lens_.kind == Lens::Difference) {
    lensColours_ = {palette[Palette::Early], palette[Palette::RivalEnd],
                    palette[Palette::Abandoned]};
    return;
  }
  if (lens_.kind == Lens::DeadEnds || lens_.kind == Lens::Direction) {
    lensColours_ = {palette[Palette::Frontier], palette[Palette::Goal], palette[Palette::Early]};
    return;
  }
  constexpr std::array kStops{Palette::Early,     Palette::Middle,   Palette::Late,
                              Palette::ActiveEnd, Palette::Frontier, Palette::Path};
  const auto stop = [&](std::size_t index) {
    return floodPalette == 0 ? palette[kStops[index]]
                             : swapRedAndBlue(kFloodPalettes[floodPalette].stops[index]);
  };
  for (U32 i = 0; i < kRampLength; ++i) {
    const U32 along = i * static_cast<U32>(kStops.size() - 1);
    lensColours_[i] = blend(stop(along / 256), stop(along / 256 + 1), along % 256);
  }
}

Paint Painter::paintTexture(Cell cell, CellState state) const {
  const PortSet ways = state.passages() & space_->ports(cell);
  const Paint plain{Paint::Plain, floor_};
  if (ways.empty()) return plain;
  if (lens_.kind == Lens::DeadEnds)
    return ways.size() == 1 ? Paint{Paint::Fill, lensColours_[0]} : plain;
  if (lens_.kind == Lens::Order) {
    const std::optional<double> share = lens_.order->shareAt(cell, carvingStep_);
    return share ? Paint{Paint::Fill, lensColours_[static_cast<std::size_t>(*share * kRampLength)]}
                 : plain;
  }
  const std::size_t axis = axisOf(*space_, cell, ways.first());
  for (const Port port : ways) {
    if (axisOf(*space_, cell, port) != axis) return plain;
  }
  return {Paint::Fill, lensColours_[axis]};
}

Paint Painter::paintThroughLens(Cell cell, CellState state) const {
  if (showsTexture(lens_.kind)) return paintTexture(cell, state);
  if (lens_.kind == Lens::Difference) {
    const bool here = isVisit(lens_.rivals[lens_.side]->markOf(cell));
    const bool there = isVisit(lens_.rivals[1 - lens_.side]->markOf(cell));
    if (here)
      return {Paint::Fill, lensColours_[there ? 2 : lens_.side],
              there ? Paint::Crossed : Paint::Smooth};
    return there ? Paint{Paint::Dot, lensColours_[1 - lens_.side]} : Paint{Paint::Plain, floor_};
  }
  const Spread& spread = *lens_.spread;
  const double share = spread.has(cell) ? spread.depth(cell) / (spread.deepest() + 1.0) : 1;
  if (share >= lens_.progress) return {Paint::Plain, floor_};
  return {Paint::Fill, lensColours_[static_cast<std::size_t>(share * kRampLength)]};
}

Paint Painter::paintSet(Cell cell) const {
  const U32 root = sets_->rootOf(cell - firstInSets_);
  const auto share = static_cast<std::uint32_t>(
      std::min<std::uint64_t>(sets_->sizeOf(root) * std::uint64_t{256} / fullSet_, 256));
  return {Paint::Fill, blend(setColours_[scramble(root) >> 58], floor_, share * share >> 8)};
}

}  // namespace clew
