// The module that opens and exports mazes, which the page loads in a Worker on first use.

#include "apps/wasm/command_binding.hpp"
#include "io/file_commands.hpp"

EMSCRIPTEN_BINDINGS(files) { clew::bindCommands<clew::tableOf<clew::FileCommands>>(); }
