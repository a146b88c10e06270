#include "features/inspect/overlay_json.hpp"

namespace clew {

Json overlayJson(const Screen& screen, const Timeline& timeline, std::size_t index, Cell ofLine,
                 Cell chosen) {
  if (index >= screen.paneCount() || screen.picture(index).as<Picture::Tree>() != nullptr)
    return nullptr;
  const Pane& pane = timeline.pane(index);
  const Space& space = pane.maze().space();
  const Projection view = screen.projection(index);
  const Box viewport = screen.layout().viewports[index];
  const auto centre = [&](Cell cell) {
    if (cell == kNoCell) return Json();
    const Point point = view.toCanvas(centreOf(space, cell));
    return Json::array({static_cast<float>(point.x), static_cast<float>(point.y)});
  };
  return {{"clip", {viewport.origin.x, viewport.origin.y, viewport.size.x, viewport.size.y}},
          {"cellSize", view.smallerScale()},
          {"line", centre(ofLine)},
          {"chosen", centre(chosen)}};
}

}  // namespace clew
