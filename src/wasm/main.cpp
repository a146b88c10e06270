// The module's whole interface: start(listener), then command(json) and preview(id, share).

#include <emscripten/bind.h>

#include <exception>
#include <memory>
#include <string>

#include "clew/wasm/engine.hpp"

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

/// A view of the module's memory, which is good until the next call.
emscripten::val preview(const std::string& generator, double share) {
  const auto bytes = std::as_bytes(engine()->preview(generator, share));
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return emscripten::val(emscripten::typed_memory_view(bytes.size(), first));
}

}  // namespace

EMSCRIPTEN_BINDINGS(clew) {
  emscripten::function("start", &start);
  emscripten::function("command", &command);
  emscripten::function("preview", &preview);
}
