#include "view/plate_viewer.hpp"

#include <cstring>
#include <stdexcept>

namespace clew {

void PlateViewer::addCommands(CommandGroup& group) {
  Viewer::addCommands(group);
  // The bytes are the numbers that Picture::takePlates() takes.
  group.add("plates", {"pane", "width", "height", "bytes"},
            [this](std::size_t pane, double width, double height, BytesIn bytes) {
              const bool hasArea = width > 0 && height > 0;
              if (pane >= kMaxPanes || !hasArea)
                throw std::invalid_argument("Plates need a pane, and some room in it.");
              std::vector<float> numbers(bytes.data.size() / sizeof(float));
              std::memcpy(numbers.data(), bytes.data.data(), numbers.size() * sizeof(float));
              screen().showPlates(pane, {width, height}, numbers);
            });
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
