#include "view/plate_viewer.hpp"

#include "base/input_error.hpp"

namespace clew {

void PlateViewer::lay(std::size_t pane, Point extent, std::span<const float> plates) {
  const bool hasArea = extent.x > 0 && extent.y > 0;
  if (pane >= kMaxPanes || !hasArea)
    throw InputError("", "Plates need a pane, and some room in it.");
  screen().showPlates(pane, extent, plates);
}

bool PlateViewer::frame(double seconds, Point keyDirection, const Deadline& /*deadline*/) {
  panByKeys(seconds, keyDirection);
  return refresh();
}

Json PlateViewer::status() const {
  return {{"zoom", screen().camera().magnification()}, {"fitted", screen().camera() == Camera()}};
}

std::vector<Json> PlateViewer::takeEvents(bool redrawn) {
  if (!redrawn) return {};
  Json projections = Json::array();
  for (std::size_t pane = 0; pane < screen().paneCount(); ++pane) {
    const auto [origin, scale] = screen().projection(pane);
    const auto [corner, size] = screen().layout().viewports[pane];
    projections.push_back({{"origin", {origin.x, origin.y}},
                           {"scale", scale.x},
                           {"clip", {corner.x, corner.y, size.x, size.y}}});
  }
  std::vector<Json> events(1);
  events[0]["projections"] = std::move(projections);
  return events;
}

}  // namespace clew
