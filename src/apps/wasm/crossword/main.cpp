// The Crossword tab's module, which the page loads on first use.

#include "apps/wasm/desk_binding.hpp"
#include "features/crossword/studio.hpp"

EMSCRIPTEN_BINDINGS(crossword) { clew::bindDesk<clew::crossword::Studio>(); }
