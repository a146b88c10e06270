#include "view/viewer.hpp"

#include <algorithm>

namespace clew {
namespace {

/// In CSS pixels a second.
constexpr double kKeyPanSpeed = 700;

Layout layoutFromJson(const Json& json) {
  Layout layout{{json.at("width"), json.at("height")},
                json.at("pixelRatio"),
                {},
                json.value("fitsWhole", false)};
  for (const Json& box : json.at("viewports")) {
    layout.viewports.push_back({{box.at("x"), box.at("y")}, {box.at("width"), box.at("height")}});
  }
  return layout;
}

}  // namespace

void Viewer::addCommands(CommandGroup& group) {
  group.add("zoom", {"factor"}, [this](double factor) { zoom(factor); });
  group.add("fit", [this] { fit(); });
  group.add("layout", {CommandGroup::kRest}, [this](const Named<"Layout">& layout) {
    setLayout(layoutFromJson(layout.json));
    onLayout();
  });
}

void Viewer::zoom(double factor) {
  if (screen_.paneCount() > 0) screen_.zoom(0, factor, screen_.layout().viewports[0].centre());
}

void Viewer::panByKeys(double seconds, Point keyDirection) {
  if (keyDirection == Point{}) return;
  screen_.pan(
      0, keyDirection * (-kKeyPanSpeed * screen_.layout().pixelRatio * std::min(seconds, 0.1)));
}

}  // namespace clew
