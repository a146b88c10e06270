#include "features/watch/race.hpp"

#include "features/watch/admissibility.hpp"
#include "features/watch/curves.hpp"
#include "features/watch/memory_peaks.hpp"
#include "maze/texture.hpp"
#include "step/budgets.hpp"

namespace clew {
namespace {

/// A texture is measured in one go.
constexpr std::uint32_t kLargestMeasured = 1024 * 1024;

/// Null if the maze is too large. `memory` is null if it is too large for that, and absent for now
/// if that is still being found.
Json textureJson(const Pane& pane, MemoryPeaks& peaks) {
  if (!pane.hasMaze() || pane.solvedSpace().cellCount() > kLargestMeasured) return nullptr;
  const MazeTexture texture = textureOf(pane.maze());
  Json json{{"cells", texture.cells},         {"deadEnds", texture.deadEnds},
            {"junctions", texture.junctions}, {"straights", texture.straights},
            {"corridors", texture.corridors}, {"passages", texture.passages},
            {"longest", texture.longest},     {"steps", pane.track().stepsInto(Carving)}};
  if (pane.space().cellCount() > MemoryPeaks::kLargestMaze) {
    json["memory"] = nullptr;
  } else if (const auto peak = peaks.peakOf(pane, Deadline::in(kFrameMilliseconds / 2))) {
    json["memory"] = *peak;
  }
  return json;
}

}  // namespace

void addRaceCommands(CommandGroup& group, const Watch& watch) {
  // It works in slices, and answers null until it is done.
  group.addQuery("curves", [&watch, curves = std::make_shared<Curves>()] {
    Json panes;
    if (!curves->traceSome(watch.timeline(), Deadline::in(kFrameMilliseconds)))
      return Named<"Curve[] | null">{panes};
    panes = Json::array();
    for (const Curves::Curve& curve : curves->all()) panes.push_back(curve);
    return Named<"Curve[] | null">{panes};
  });
  group.addQuery("texture", {"pane"},
                 [&watch, peaks = std::make_shared<std::vector<MemoryPeaks>>()](std::size_t pane) {
                   peaks->resize(watch.timeline().paneCount());
                   return Named<"Texture | null">{
                       pane < peaks->size()
                           ? textureJson(watch.timeline().pane(pane), (*peaks)[pane])
                           : Json()};
                 });
  group.addQuery("admissibility", {"pane"}, [&watch](std::size_t pane) {
    return pane < watch.timeline().paneCount() ? admissibilityOf(watch.timeline().pane(pane)) : "";
  });
}

}  // namespace clew
