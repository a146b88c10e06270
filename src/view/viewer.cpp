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
    if (stage_.paneCount() > 0)
      stage_.zoom(0, request.at("factor"), stage_.layout().viewports[0].centre());
  } else if (name == "fit") {
    stage_.fit();
  } else if (name == "layout") {
    stage_.setLayout(layoutFromJson(request));
  } else if (name == "palette") {
    stage_.setPalette(Palette::fromJson(request.at("colours")));
  } else {
    throw InputError("", "There is no command " + inQuotes(name) + ".");
  }
  return nullptr;
}

void Viewer::panByKeys(double seconds, Point keyDirection) {
  if (keyDirection == Point{}) return;
  stage_.pan(0,
             keyDirection * (-kKeyPanSpeed * stage_.layout().pixelRatio * std::min(seconds, 0.1)));
}

}  // namespace clew
