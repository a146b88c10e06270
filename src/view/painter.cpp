#include "clew/view/painter.hpp"

#include <cmath>
#include <numbers>

namespace clew {
namespace {

/// Ramps span at least this many shades, so that the first few cells do not flash through them.
constexpr Word kShortestRamp = 32;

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

Painter::Painter(const Timeline& timeline, const Pane& pane, const Palette& palette)
    : floor_(palette[Palette::Floor]), cellCount_(pane.maze().grid().cellCount()) {
  const auto flat = [](Paint::Kind kind, Colour colour) {
    return Ramp{kind, {colour, colour, colour}, 0};
  };
  ramps_.fill(flat(Paint::Plain, floor_));
  const Run* run = pane.run();
  if (run == nullptr) return;
  const auto over = [&](Word cells) {
    return 512 * 256 / std::max(run->shadeOf(cells), kShortestRamp);
  };

  rampOf(Mark::Frontier) = flat(Paint::Dot, palette[Palette::Frontier]);
  const Colour active = palette[Palette::Active];
  const Colour activeEnd = palette[Palette::ActiveEnd];
  const List* route = pane.startedRun() != nullptr ? run->route() : nullptr;
  rampOf(Mark::Active) = {Paint::Fill,
                          {active, blend(active, activeEnd, 128), activeEnd},
                          over(route != nullptr ? route->size() : cellCount_)};

  if (timeline.scene().appearance.showVisited) {
    // All panes share one scale, so that a colour means the same time in each.
    Word visited = 0;
    for (std::size_t i = 0; i < timeline.paneCount(); ++i) {
      visited = std::max(visited, timeline.pane(i).tally()[Tally::Visited]);
    }
    rampOf(Mark::Visited) = {
        Paint::Fill,
        {palette[Palette::Early], palette[Palette::Middle], palette[Palette::Late]},
        over(visited)};
  }

  if (run->sets() != nullptr && run->sets()->ready()) {
    sets_ = run->sets();
    for (std::size_t i = 0; i < setColours_.size(); ++i) {
      setColours_[i] = hue(palette[Palette::Set], static_cast<double>(i) / 64);
    }
  }
}

Paint Painter::paintSet(Cell cell) const {
  const Word root = sets_->rootOf(cell);
  // The set that takes over fades to bare floor as it does.
  const std::uint32_t share = sets_->sizeOf(root) * std::uint64_t{256} / cellCount_ & 511U;
  return {Paint::Fill, blend(setColours_[scramble(root) >> 58], floor_, share * share >> 8)};
}

}  // namespace clew
