// The module that opens and exports mazes, which the page loads in a Worker on first use.

#include "clew/formats/desk.hpp"
#include "clew/wasm/desk_binding.hpp"

EMSCRIPTEN_BINDINGS(files) { clew::bindDesk<clew::Desk>(); }
