// The engine's module: its table of commands, and start(listener) to give it the canvas. For the
// benchmarks, it also has carve(scene) or solve(scene), then cells() and lengthBetween(x, y, x, y).

#include <emscripten/bind.h>

#include <exception>
#include <memory>
#include <string>

#include "apps/wasm/command_binding.hpp"
#include "apps/wasm/engine.hpp"
#include "runtime/report.hpp"
#include "runtime/runner.hpp"

namespace {

clew::Workspace& workspace() {
  static clew::Workspace instance;
  return instance;
}

std::unique_ptr<clew::Engine>& engine() {
  static std::unique_ptr<clew::Engine> instance;
  return instance;
}

/// Returns the cause if the canvas could not be set up, else an empty string.
std::string start(const emscripten::val& listener) {
  try {
    engine() = std::make_unique<clew::Engine>(
        workspace(), [listener](const std::string& json) { listener(json); });
    return "";
  } catch (const std::exception& error) {
    return error.what();
  }
}

clew::Commands& commands() { return workspace().commands(); }

void afterCommand(const std::string& name) {
  // These are asked again and again, and must leave an idle page idle.
  if (engine() && name != "state" && name != "preview") engine()->wake();
}

clew::Runner& runner() {
  static clew::Runner instance;
  return instance;
}

/// Answers as a pane does in the page's status.
template <clew::Phase Until>
std::string run(const std::string& scene) {
  return clew::dumpJson(clew::paneJson(runner().run(clew::parseJson(scene), Until)));
}

/// Or -1, if there is no path.
double lengthBetween(unsigned fromX, unsigned fromY, unsigned toX, unsigned toY) {
  return runner().solveBetween({fromX, fromY}, {toX, toY}).length().value_or(-1);
}

/// The last run's cells, good until the next call.
emscripten::val cells() {
  const auto words = runner().cells();
  return emscripten::val(emscripten::typed_memory_view(words.size(), words.data()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(clew) {
  emscripten::function("start", &start);
  clew::bindCommands<commands, afterCommand>();
  emscripten::function("carve", &run<clew::Carving>);
  emscripten::function("solve", &run<clew::Solving>);
  emscripten::function("cells", &cells);
  emscripten::function("lengthBetween", &lengthBetween);
}
