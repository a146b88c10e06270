// The Crossword tab's module, which the page loads on first use.

#include "apps/wasm/command_binding.hpp"
#include "features/crossword/build_player.hpp"

EMSCRIPTEN_BINDINGS(crossword) {
  clew::bindCommands<clew::tableOf<clew::crossword::BuildPlayer>>();
}
