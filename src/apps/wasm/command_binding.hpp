// Gives the page a module's table of commands: command(group, name, json, bytes), and then bytes()
// for any that it gave.
#pragma once

#include <emscripten/bind.h>

#include <string>

#include "base/commands.hpp"

namespace clew {

/// `After` hears of each command once it has been answered.
template <Commands& (*Table)(), void (*After)(const std::string& name) = nullptr>
void bindCommands() {
  emscripten::function(
      "command", +[](const std::string& group, const std::string& name, const std::string& json,
                     const std::string& bytes) {
        std::string answer = Table().answer(group, name, json, bytes);
        if constexpr (After != nullptr) After(name);
        return answer;
      });
  // A view of the module's memory, which is good until the next command.
  emscripten::function(
      "bytes", +[] {
        const auto bytes = BytesIn{Table().bytes()}.span();
        return emscripten::val(emscripten::typed_memory_view(bytes.size(), bytes.data()));
      });
}

/// The table of a module that has one feature.
template <typename Feature>
Commands& tableOf() {
  static Commands* commands = nullptr;
  if (commands == nullptr) {
    // Both last as long as the module.
    commands = new Commands;
    (new Feature)->addTo(*commands);
  }
  return *commands;
}

}  // namespace clew
