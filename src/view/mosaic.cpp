#include "view/mosaic.hpp"

#include "base/input_error.hpp"

namespace clew {

void Mosaic::lay(std::size_t pane, Point extent, std::span<const float> plates) {
  const bool hasArea = extent.x > 0 && extent.y > 0;
  if (pane >= kMaxPanes || !hasArea)
    throw InputError("", "Plates need a pane, and some room in it.");
  stage().showPlates(pane, extent, plates);
}

bool Mosaic::frame(double seconds, Point keyDirection, const Deadline& /*deadline*/) {
  panByKeys(seconds, keyDirection);
  return refresh();
}

Json Mosaic::status() const {
  return {{"zoom", stage().camera().magnification()}, {"fitted", stage().camera() == Camera()}};
}

std::vector<Json> Mosaic::takeEvents(bool redrawn) {
  if (!redrawn) return {};
  Json projections = Json::array();
  for (std::size_t pane = 0; pane < stage().paneCount(); ++pane) {
    const auto [origin, scale] = stage().projection(pane);
    const auto [corner, size] = stage().layout().viewports[pane];
    projections.push_back({{"origin", {origin.x, origin.y}},
                           {"scale", scale.x},
                           {"clip", {corner.x, corner.y, size.x, size.y}}});
  }
  std::vector<Json> events(1);
  events[0]["projections"] = std::move(projections);
  return events;
}

}  // namespace clew
