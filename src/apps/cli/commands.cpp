#include "apps/cli/commands.hpp"

#include "apps/cli/crossword_command.hpp"
#include "apps/cli/file_commands.hpp"
#include "apps/cli/lab_command.hpp"
#include "scene/catalogue.hpp"

namespace clew {
namespace {

void list(const Arguments& /*arguments*/, const Console& console) {
  *console.out << dumpJson(catalogueJson()) << '\n';
}

}  // namespace

std::span<const Command> commands() {
  static const std::vector<Command> kCommands{
      {"list", "", "Print the shapes, generators and solvers as JSON", {}, list},
      generateCommand(),
      solveCommand(),
      checkCommand(),
      convertCommand(),
      crosswordCommand(),
      labCommand(),
  };
  return kCommands;
}

}  // namespace clew
