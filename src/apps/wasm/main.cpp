// What the page calls: command(group, name, json, bytes), then bytes() for any that it gave, and
// start(listener) to give the engine the canvas. A Worker never calls start().

#include <emscripten/bind.h>

#include <exception>
#include <memory>
#include <string>

#include "apps/wasm/engine.hpp"
#include "apps/wasm/module.hpp"

namespace clew::module {
namespace {

std::unique_ptr<Engine>& engine() {
  static std::unique_ptr<Engine> instance;
  return instance;
}

/// Returns the cause if the canvas could not be set up, else an empty string.
std::string start(const emscripten::val& listener) {
  try {
    engine() = std::make_unique<Engine>(workspace(),
                                        [listener](const std::string& json) { listener(json); });
    return "";
  } catch (const std::exception& error) {
    return error.what();
  }
}

std::string command(const std::string& group, const std::string& name, const std::string& json,
                    const std::string& bytes) {
  return workspace().commands().answer(group, name, json, bytes);
}

/// A view of the module's memory, which is good until the next command.
emscripten::val bytes() {
  const auto given = BytesIn{workspace().commands().bytes()}.span();
  return emscripten::val(emscripten::typed_memory_view(given.size(), given.data()));
}

}  // namespace

Workspace& workspace() {
  static Workspace instance;
  return instance;
}

void addPass(Pass::Maker make) {
  if (engine()) engine()->addPass(make);
}

EMSCRIPTEN_BINDINGS(clew) {
  emscripten::function("start", &start);
  emscripten::function("command", &command);
  emscripten::function("bytes", &bytes);
}

}  // namespace clew::module
