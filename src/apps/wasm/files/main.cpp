// The module that opens and exports mazes, which the page loads in a Worker on first use.

#include "apps/wasm/desk_binding.hpp"
#include "io/desk.hpp"

EMSCRIPTEN_BINDINGS(files) { clew::bindDesk<clew::Desk>(); }
