// The module's whole interface. With a canvas: start(listener), then command(json),
// preview(id, share), outline(width, height, pixels) and plates(pane, width, height, bytes).
// Without one: lab(json); or carve(scene) or solve(scene), then cells() and
// lengthBetween(x, y, x, y).

#include <emscripten/bind.h>

#include <exception>
#include <memory>
#include <string>

#include "api/answer.hpp"
#include "apps/wasm/engine.hpp"
#include "features/lab/lab.hpp"
#include "runtime/report.hpp"
#include "runtime/runner.hpp"

namespace {

std::unique_ptr<clew::Engine>& engine() {
  static std::unique_ptr<clew::Engine> instance;
  return instance;
}

/// Returns the cause if the canvas could not be set up, else an empty string.
std::string start(const emscripten::val& listener) {
  try {
    engine() =
        std::make_unique<clew::Engine>([listener](const std::string& json) { listener(json); });
    return "";
  } catch (const std::exception& error) {
    return error.what();
  }
}

std::string command(const std::string& request) { return engine()->command(request); }

std::string outline(unsigned width, unsigned height, const std::string& rgba) {
  return engine()->outline({width, height}, rgba);
}

void plates(unsigned pane, double width, double height, const std::string& bytes) {
  engine()->plates(pane, {width, height}, bytes);
}

/// A view of the module's memory, which is good until the next call.
emscripten::val preview(const std::string& generator, double share) {
  const auto bytes = std::as_bytes(engine()->preview(generator, share));
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return emscripten::val(emscripten::typed_memory_view(bytes.size(), first));
}

std::string lab(const std::string& request) {
  static clew::Lab instance;
  return clew::answer(request, [](const clew::Json& parsed) { return instance.command(parsed); });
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
  emscripten::function("command", &command);
  emscripten::function("preview", &preview);
  emscripten::function("outline", &outline);
  emscripten::function("plates", &plates);
  emscripten::function("lab", &lab);
  emscripten::function("carve", &run<clew::Carving>);
  emscripten::function("solve", &run<clew::Solving>);
  emscripten::function("cells", &cells);
  emscripten::function("lengthBetween", &lengthBetween);
}
