#include "features/inspect/overlay_json.hpp"

namespace clew {

Json overlayJson(const Screen& screen, const Timeline& timeline, std::size_t index, Cell ofLine,
                 Cell chosen) {
  if (index >= screen.paneCount() || screen.picture(index).as<Picture::Tree>() != nullptr)
    return nullptr;
  const Pane& pane = timeline.pane(index);
  const Space& space = pane.maze().space();

  const Box viewport = screen.layout().viewports[index];
  const auto centre = [&](Cell cell) {
    const auto point =
        cell == kNoCell ? std::nullopt : screen.toCanvas(index, centreOf(space, cell));
    return point ? Json::array({static_cast<float>(point->x), static_cast<float>(point->y)})
                 : Json();
  };
  return {{"clip", {viewport.origin.x, viewport.origin.y, viewport.size.x, viewport.size.y}},
          {"cellSize", screen.cellSize(index)},
          {"line", centre(ofLine)},
          {"chosen", centre(chosen)}};
}

}  // namespace clew
