// Asks and marks questions as the page does.
#pragma once

#include "support/watching.hpp"

namespace clew::test {

class Asking : public Watching {
 protected:
  Json ask(const Json& slide, int variant = 0) {
    send("lesson", "ask", {{"slide", slide}, {"variant", variant}});
    Json posed;
    while (posed.is_null()) posed = send("lesson", "pose");
    return posed;
  }
  Json mark(const std::vector<std::string>& places, const std::string& text = "") {
    return send("lesson", "mark", {{"places", places}, {"text", text}});
  }
  Json solution() { return send("lesson", "solution"); }
};

}  // namespace clew::test
