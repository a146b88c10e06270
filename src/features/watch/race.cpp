#include "features/watch/race.hpp"

#include "features/watch/admissibility.hpp"
#include "features/watch/curves.hpp"
#include "step/budgets.hpp"

namespace clew {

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
  group.addQuery("admissibility", {"pane"}, [&watch](std::size_t pane) {
    return pane < watch.timeline().paneCount() ? admissibilityOf(watch.timeline().pane(pane)) : "";
  });
}

}  // namespace clew
