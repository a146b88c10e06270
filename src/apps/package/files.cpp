// The npm package's module for files, crosswords and the irregular shapes, which it loads on first
// use.

#include "api/package/maze_commands.hpp"
#include "apps/package/bindings.hpp"
#include "features/crossword/puzzle_commands.hpp"
#include "io/file_commands.hpp"
#include "scene/catalogue.hpp"
#include "space/irregular.hpp"

EMSCRIPTEN_BINDINGS(files) {
  using clew::CommandGroup;
  clew::linkIrregularShapes();
  clew::Commands& commands = clew::packageCommands();
  commands.addGroup("files", [files = std::make_shared<clew::FileCommands>()](CommandGroup& group) {
    files->addCommands(group);
    group.add("catalogue", [] { return clew::Named<"Catalogue">{clew::catalogueJson()}; });
  });
  commands.addGroup("maze", clew::addMazeCommands);
  commands.addGroup("puzzles", clew::crossword::addPuzzleCommands);
  clew::bindPackageCommands();
}
