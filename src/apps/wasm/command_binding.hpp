// Binds an object that takes JSON commands and files, and makes files: command(json, bytes), and
// then output() for the file that it wrote.
#pragma once

#include <emscripten/bind.h>

#include <new>
#include <string>

#include "api/answer.hpp"

namespace clew {

template <typename Handler>
void bindCommands() {
  static Handler* handler = nullptr;
  handler = new Handler;  // It lasts as long as the module.
  emscripten::function(
      "command", +[](const std::string& request, const std::string& data) {
        return answer(request, [&](const Json& parsed) {
          try {
            return handler->command(parsed, data);
          } catch (const std::bad_alloc&) {
            throw InputError("", "This device has too little memory for that.");
          }
        });
      });
  // A view of the module's memory, which is good until the next command.
  emscripten::function(
      "output", +[] {
        const std::string& bytes = handler->output();
        return emscripten::val(emscripten::typed_memory_view(
            bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
      });
}

}  // namespace clew
