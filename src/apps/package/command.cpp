// The command, for the npm package's bin. It has Node.js's own files, and a helper in JavaScript.

#include <emscripten/bind.h>

#include <iostream>

#include "apps/cli/cli.hpp"
#include "base/input_error.hpp"
#include "space/irregular.hpp"

namespace clew {
namespace {

std::string askHelper(const std::string& job, const Json& details, std::string_view bytes) {
  const emscripten::val view(emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
  const emscripten::val reply =
      emscripten::val::module_property("helper")(job, dumpJson(details), view);
  if (reply.isString()) throw InputError("", reply.as<std::string>());
  return reply.as<std::string>();
}

/// `words` is a list in JSON. It gives the exit status.
int runCommand(const std::string& words, bool isTerminal) {
  linkIrregularShapes();
  std::ios::sync_with_stdio(false);
  const int status = runCli(Json::parse(words).get<std::vector<std::string>>(),
                            {&std::cin, &std::cout, &std::cerr, isTerminal, askHelper});
  std::cout.flush();
  return status;
}

}  // namespace

EMSCRIPTEN_BINDINGS(command) { emscripten::function("run", &runCommand); }

}  // namespace clew
