// Watch with two panes and no canvas, driven as the page drives it.
#pragma once

#include <gtest/gtest.h>

#include "api/page/features.hpp"

namespace clew::test {

class Watching : public testing::Test {
 protected:
  Watching() {
    send("watch", "layout", parseJson(R"({"width": 900, "height": 400, "pixelRatio": 1,
      "viewports": [{"x": 10, "y": 20, "width": 400, "height": 300},
                    {"x": 450, "y": 20, "width": 400, "height": 300}]})"));
  }

  Json send(std::string_view group, std::string_view name, const Json& details = Json::object()) {
    return page_.commands().run(group, name, details);
  }
  Json open(const std::string& link) {
    send("watch", "load", {{"link", link}});
    return settle();
  }
  Json settle() {
    do {
      watch_.frame(0, {}, Deadline::never());
      if (watch_.hasBackgroundWork()) watch_.workSome(Deadline::never());
    } while (watch_.isBusy());
    return send("watch", "state");
  }
  Point onCanvas(std::size_t pane, Point world) const {
    return watch_.screen().projection(pane).toCanvas(world);
  }
  Gestures& gestures() { return watch_.gestures(); }
  Watch& watch() { return watch_; }

 private:
  WholeWorkspace page_;
  Watch& watch_ = page_.watch();
};

}  // namespace clew::test
