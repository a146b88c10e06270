#include "apps/cli/commands.hpp"

#include "apps/cli/crossword_command.hpp"
#include "apps/cli/file_commands.hpp"
#include "apps/cli/files.hpp"
#include "apps/cli/lab_command.hpp"
#include "apps/cli/output_file.hpp"
#include "scene/catalogue.hpp"

namespace clew {
namespace {

void list(const Arguments& /*arguments*/, const Console& console) {
  *console.out << dumpJson(catalogueJson()) << '\n';
}

void book(const Arguments& arguments, const Console& console) {
  requireHelper(console, "pdf");
  const OutputFile output(arguments, console);
  output.requireOtherThan(arguments.operands().front());
  const std::string pdf =
      console.helper("book", {}, readAll(arguments.operands().front(), *console.in));
  output.write([&](std::ostream& out) { out << pdf; });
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
      {"book",
       "RECIPE",
       "Write a book of puzzles as a PDF (only in `npx clew-maze`)",
       {{"-o", "FILE", "write there instead of to standard output"}},
       book},
  };
  return kCommands;
}

}  // namespace clew
