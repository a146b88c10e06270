#include "features/watch/race.hpp"

#include "features/watch/admissibility.hpp"
#include "features/watch/curves.hpp"
#include "features/watch/memory_peaks.hpp"
#include "maze/texture.hpp"
#include "step/budgets.hpp"

namespace clew {
namespace {

constexpr std::uint32_t kLargestMeasured = 1024 * 1024;

/// What is kept from one slice of the carvers' table to the next.
struct Measuring {
  std::optional<TextureMeter> meter;
  Step steps = 0;
  std::vector<MemoryPeaks> peaks;
};

/// Null if the maze is too large, and false until it is measured. `memory` is null if it is too
/// large for that, and absent for now if that is still being found.
Json textureJson(const Pane& pane, bool begins, Measuring& measuring, MemoryPeaks& peaks) {
  if (!pane.hasMaze() || pane.solvedSpace().cellCount() > kLargestMeasured) return nullptr;
  if (begins || !measuring.meter) {
    measuring.meter.emplace(pane.maze());
    measuring.steps = pane.track().stepsInto(Carving);
  }
  const Deadline deadline = Deadline::in(kQueryMilliseconds);
  if (!measuring.meter->measureSome(deadline)) return false;
  const MazeTexture texture = measuring.meter->texture();
  measuring.meter.reset();
  Json json{{"cells", texture.cells},         {"deadEnds", texture.deadEnds},
            {"junctions", texture.junctions}, {"straights", texture.straights},
            {"corridors", texture.corridors}, {"passages", texture.passages},
            {"longest", texture.longest},     {"steps", measuring.steps}};
  if (pane.space().cellCount() > MemoryPeaks::kLargestMaze) {
    json["memory"] = nullptr;
  } else if (const auto peak = peaks.peakOf(pane, deadline)) {
    json["memory"] = *peak;
  }
  return json;
}

}  // namespace

void addRaceCommands(CommandGroup& group, const Watch& watch) {
  // It works in slices, and answers null until it is done.
  group.addQuery("curves", [&watch, curves = std::make_shared<Curves>()] {
    Json panes;
    if (!curves->traceSome(watch.timeline(), Deadline::in(kQueryMilliseconds)))
      return Named<"Curve[] | null">{panes};
    panes = Json::array();
    for (const Curves::Curve& curve : curves->all()) panes.push_back(curve);
    return Named<"Curve[] | null">{panes};
  });
  group.addQuery(
      "texture", {"pane", "begins"},
      [&watch, measuring = std::make_shared<Measuring>()](std::size_t pane, bool begins) {
        const Timeline& timeline = watch.timeline();
        measuring->peaks.resize(timeline.paneCount());
        return Named<"Texture | false | null">{
            pane < timeline.paneCount()
                ? textureJson(timeline.pane(pane), begins, *measuring, measuring->peaks[pane])
                : Json()};
      });
  group.addQuery("admissibility", {"pane"}, [&watch](std::size_t pane) {
    return pane < watch.timeline().paneCount() ? admissibilityOf(watch.timeline().pane(pane)) : "";
  });
}

}  // namespace clew
