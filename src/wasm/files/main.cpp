// The module that opens and exports mazes, which the page loads in a Worker on first use:
// command(json, bytes), and then output() for the file that it wrote.

#include <emscripten/bind.h>

#include <new>
#include <string>

#include "clew/formats/desk.hpp"
#include "clew/scene/answer.hpp"

namespace {

clew::Desk& desk() {
  static clew::Desk instance;
  return instance;
}

std::string command(const std::string& request, const std::string& data) {
  return clew::answer(request, [&](const clew::Json& parsed) {
    try {
      return desk().command(parsed, data);
    } catch (const std::bad_alloc&) {
      throw clew::InputError("", "This device has too little memory for that maze.");
    }
  });
}

/// A view of the module's memory, which is good until the next command.
emscripten::val output() {
  const std::string& bytes = desk().output();
  return emscripten::val(emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace

EMSCRIPTEN_BINDINGS(files) {
  emscripten::function("command", &command);
  emscripten::function("output", &output);
}
