// The npm package's first module, which carves and solves.

#include "api/package/maze_commands.hpp"
#include "apps/package/bindings.hpp"

EMSCRIPTEN_BINDINGS(core) {
  clew::packageCommands().addGroup("maze", clew::addMazeCommands);
  clew::bindPackageCommands();
}
