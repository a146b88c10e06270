// The Crossword tab's module, which the page loads on first use.

#include "clew/crossword/studio.hpp"
#include "clew/wasm/desk_binding.hpp"

EMSCRIPTEN_BINDINGS(crossword) { clew::bindDesk<clew::crossword::Studio>(); }
