#include "clew/cli/commands.hpp"

#include "clew/cli/crossword_command.hpp"
#include "clew/cli/file_commands.hpp"
#include "clew/cli/lab_command.hpp"
#include "clew/scene/catalogue.hpp"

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
      convertCommand(),
      crosswordCommand(),
      labCommand(),
  };
  return kCommands;
}

}  // namespace clew
