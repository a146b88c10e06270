#include "view/viewer.hpp"

#include <algorithm>
#include <string>

#include "base/input_error.hpp"

namespace clew {
namespace {

/// In CSS pixels a second.
constexpr double kKeyPanSpeed = 700;

Layout layoutFromJson(const Json& json) {
  Layout layout{{json.at("width"), json.at("height")}, json.at("pixelRatio"), {}};
  for (const Json& box : json.at("viewports")) {
    layout.viewports.push_back({{box.at("x"), box.at("y")}, {box.at("width"), box.at("height")}});
  }
  return layout;
}

}  // namespace

Json Viewer::command(const Json& request) {
  const std::string name = request.at("do");
  if (name == "zoom") {
    if (screen_.paneCount() > 0)
      screen_.zoom(0, request.at("factor"), screen_.layout().viewports[0].centre());
  } else if (name == "fit") {
    screen_.fit();
  } else if (name == "layout") {
    screen_.setLayout(layoutFromJson(request));
  } else if (name == "palette") {
    screen_.setPalette(Palette::fromJson(request.at("colours")));
  } else {
    throw InputError("", "There is no command " + inQuotes(name) + ".");
  }
  return nullptr;
}

void Viewer::panByKeys(double seconds, Point keyDirection) {
  if (keyDirection == Point{}) return;
  screen_.pan(
      0, keyDirection * (-kKeyPanSpeed * screen_.layout().pixelRatio * std::min(seconds, 0.1)));
}

}  // namespace clew
