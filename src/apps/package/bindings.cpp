#include "apps/package/bindings.hpp"

namespace clew {

Commands& packageCommands() {
  static Commands commands;
  return commands;
}

void bindPackageCommands() {
  emscripten::function(
      "command",
      +[](const std::string& group, const std::string& name, const std::string& json,
          const std::string& bytes) { return packageCommands().answer(group, name, json, bytes); });
  emscripten::function(
      "bytes", +[] {
        const auto given = BytesIn{packageCommands().bytes()}.span();
        return emscripten::val(emscripten::typed_memory_view(given.size(), given.data()));
      });
}

}  // namespace clew
