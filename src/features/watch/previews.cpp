#include "features/watch/previews.hpp"

#include <algorithm>

#include "algorithms/generate/registry.hpp"
#include "scene/scene_json.hpp"
#include "space/compass.hpp"
#include "space/place_text.hpp"
#include "view/painter.hpp"

namespace clew {
namespace {

constexpr std::uint32_t kPitch = 3;
constexpr Colour kOpaque = 0xff000000;

}  // namespace

Timeline& Previews::timelineOf(const std::string& id) {
  if (const auto found = timelines_.find(id); found != timelines_.end()) return found->second;
  Json scene{{"size", sizeText(Shape::Tile, kSize)}};
  if (const auto generator = std::ranges::find(generators(), id, &Algorithm::id);
      generator != generators().end()) {
    const bool tiles = !generator->worksOn(Shape::Square);
    if (!tiles)
      scene["size"] = sizeText(Shape::Square, {kSize.width / kPitch, kSize.height / kPitch});
    scene.update({{"shape", tiles ? "tile" : "square"}, {"gen", id}});
  } else if (std::ranges::count(problems(), id, &Problem::id) > 0) {
    scene["problem"] = id;
  } else {
    scene.update({{"problem", "rooms"}, {"solve", id}});
  }
  Timeline& timeline = timelines_.try_emplace(id, sceneFromJson(scene), 0).first->second;
  // A solver that wanders for long shows only its beginning.
  constexpr Step kMostSolving = 600;
  timeline.seek({Solving, 0}, Deadline::never(), 0);
  if (scene.contains("solve")) timeline.seek({Solving, kMostSolving}, Deadline::never(), 0);
  lengths_[id] = {
      scene.contains("gen") ? Carving : Solving,
      scene.contains("gen") ? timeline.step() : timeline.pane(0).track().stepsInto(Solving)};
  return timeline;
}

std::span<const Colour> Previews::paint(const std::string& id, double share,
                                        const Palette& palette) {
  Timeline& timeline = timelineOf(id);
  const auto [phase, length] = lengths_.at(id);
  timeline.seek(
      {phase, static_cast<Step>(std::clamp(share, 0.0, 1.0) * static_cast<double>(length))},
      Deadline::never(), 0);

  const Maze& maze = timeline.pane(0).maze();
  Palette bright = palette;  // At this size the usual floor is too dim to read.
  const bool isProblem = phase == Solving;
  bright.colours[Palette::Floor] =
      isProblem ? palette[Palette::Paper]
                : blend(palette[Palette::Floor], palette[Palette::Line], 110);
  const Painter painter(timeline, timeline.pane(0), bright);
  pixels_.assign(std::size_t{kSize.width} * kSize.height,
                 palette[isProblem ? Palette::Line : Palette::Ground] | kOpaque);

  const Run* run = timeline.pane(0).startedRun();
  const auto walk =
      run != nullptr && run->walk() != nullptr ? run->walk()->contents() : std::span<const Cell>();

  for (Cell cell = 0; cell < maze.space().cellCount(); ++cell) {
    const bool walked = std::ranges::find(walk, cell) != walk.end();
    const CellState state = walked ? maze.at(cell).withMark(Mark::Active) : maze.at(cell);
    const Paint paint = painter.paint(cell, state);
    if (!state.isOpen() && paint.kind == Paint::Plain) continue;
    const bool isHead = cell == timeline.pane(0).tally()[Tally::Head];
    const Colour ground =
        blend(paint.colour, palette[Palette::Rough], 28 * painter.roughness(cell));
    const Colour colour = (isHead ? palette[Palette::Head] : ground) | kOpaque;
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
  if (!isProblem) return pixels_;
  const Pane& pane = timeline.pane(0);
  for (const Cell cell : pane.path()) pixels_[cell] = palette[Palette::Path] | kOpaque;
  pixels_[pane.tally()[Tally::Start]] = palette[Palette::Start] | kOpaque;
  pixels_[pane.tally()[Tally::Goal]] = palette[Palette::Goal] | kOpaque;
  return pixels_;
}

void addPreviewCommands(CommandGroup& group, const Screen& screen) {
  group.addQuery("size", [] { return std::array{Previews::kSize.width, Previews::kSize.height}; });
  group.addQuery(
      "paint", {"of", "share"},
      [&screen, previews = std::make_shared<Previews>()](const std::string& id, double share) {
        const auto pixels = std::as_bytes(previews->paint(id, share, screen.theme()));
        return BytesOut<>{{reinterpret_cast<const char*>(pixels.data()), pixels.size()}};
      });
}

}  // namespace clew
