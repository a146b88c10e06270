#include "features/watch/previews.hpp"

#include <algorithm>

#include "algorithms/generate/registry.hpp"
#include "scene/scene_json.hpp"
#include "space/compass.hpp"
#include "view/painter.hpp"

namespace clew {
namespace {

constexpr std::uint32_t kPitch = 3;
constexpr Colour kOpaque = 0xff000000;

}  // namespace

Timeline& Previews::timelineOf(const std::string& generator) {
  if (const auto found = timelines_.find(generator); found != timelines_.end())
    return found->second;
  const Algorithm& algorithm =
      generators()[readChoice(generator, "", "generator", idsOf(generators()))];
  const bool tiles = !algorithm.worksOn(Shape::Square);
  const std::uint32_t pitch = tiles ? 1 : kPitch;
  const Json scene{
      {"shape", tiles ? "tile" : "square"},
      {"size", std::to_string(kSize.width / pitch) + "x" + std::to_string(kSize.height / pitch)},
      {"gen", generator}};
  Timeline& timeline = timelines_.try_emplace(generator, sceneFromJson(scene), 0).first->second;
  timeline.seek({Solving, 0}, Deadline::never(), 0);
  return timeline;
}

std::span<const Colour> Previews::paint(const std::string& generator, double share,
                                        const Palette& palette) {
  Timeline& timeline = timelineOf(generator);
  const auto length = static_cast<double>(timeline.firstLength().value_or(0));
  timeline.seek({Carving, static_cast<Step>(std::clamp(share, 0.0, 1.0) * length)},
                Deadline::never(), 0);

  const Maze& maze = timeline.pane(0).maze();
  Palette bright = palette;  // At this size the usual floor is too dim to read.
  bright.colours[Palette::Floor] = blend(palette[Palette::Floor], palette[Palette::Line], 110);
  const Painter painter(timeline, timeline.pane(0), bright);
  pixels_.assign(std::size_t{kSize.width} * kSize.height, palette[Palette::Ground] | kOpaque);

  const Run* run = timeline.pane(0).startedRun();
  const auto walk =
      run != nullptr && run->walk() != nullptr ? run->walk()->contents() : std::span<const Cell>();

  for (Cell cell = 0; cell < maze.space().cellCount(); ++cell) {
    const bool walked = std::ranges::find(walk, cell) != walk.end();
    const CellState state = walked ? maze.at(cell).withMark(Mark::Active) : maze.at(cell);
    const Paint paint = painter.paint(cell, state);
    if (!state.isOpen() && paint.kind == Paint::Plain) continue;
    const bool isHead = cell == timeline.pane(0).tally()[Tally::Head];
    const Colour colour = (isHead ? palette[Palette::Head] : paint.colour) | kOpaque;
    if (maze.space().has(Capability::Tiles)) {
      pixels_[cell] = colour;
      continue;
    }
    const auto [x, y] = maze.space().placeOf(cell);
    const auto fill = [&](std::uint32_t width, std::uint32_t height) {
      for (std::uint32_t row = 0; row < height; ++row) {
        std::fill_n(&pixels_[(1 + y * kPitch + row) * kSize.width + 1 + x * kPitch], width, colour);
      }
    };
    fill(state.passages().has(kEast) ? kPitch : kPitch - 1, kPitch - 1);
    if (state.passages().has(kSouth)) fill(kPitch - 1, kPitch);
  }
  return pixels_;
}

}  // namespace clew
