#include "apps/cli/cli.hpp"

#include <algorithm>
#include <iomanip>
#include <new>

#include "apps/cli/output_file.hpp"
#include "base/input_error.hpp"

namespace clew {
namespace {

constexpr int kOutOfMemory = 1;
constexpr int kBadInput = 2;

void printRow(std::ostream& out, std::string_view name, std::string_view value,
              std::string_view help) {
  out << "  " << std::left << std::setw(20) << std::string(name) + " " + std::string(value) << help
      << '\n';
}

void printHelp(std::ostream& out) {
  out << "Clew carves and solves mazes.\n\nUsage: clew COMMAND [FLAGS]\n\n";
  for (const Command& command : commands()) {
    printRow(out, command.name, command.operand, command.summary);
  }
  printRow(out, "--version", "", "Print the version");
  out << "\n`clew COMMAND --help` lists a command's flags.\n";
}

void printHelp(std::ostream& out, const Command& command) {
  out << command.summary << ".\n\nUsage: clew " << command.name
      << (command.operand.empty() ? "" : " ") << command.operand
      << (command.flags.empty() ? "\n" : " [FLAGS]\n\n");
  for (const Flag& flag : command.flags) printRow(out, flag.name, flag.value, flag.help);
}

void dispatch(std::span<const std::string> words, const Console& console) {
  std::vector<std::string> names;
  for (const Command& command : commands()) names.emplace_back(command.name);
  const Command& command = commands()[readChoice(words.front(), "", "command", names)];

  std::vector<Flag> flags = command.flags;
  flags.push_back({"--help", "", ""});
  const Arguments arguments(words.subspan(1), flags);
  if (arguments.value("--help")) return printHelp(*console.out, command);

  const std::size_t wanted = command.operand.empty() ? 0 : split(command.operand, ' ').size();
  const std::string name = "`clew " + std::string(command.name) + "`";
  if (arguments.operands().size() < wanted) {
    throw InputError("", name + " needs a " + replacedAll(command.operand, " ", " and a ") + ".");
  }
  if (arguments.operands().size() > wanted) {
    throw InputError("", name + " has no use for " + inQuotes(arguments.operands()[wanted]) +
                             ". Its --help lists the flags.");
  }
  command.run(arguments, console);
}

}  // namespace

int runCli(std::span<const std::string> words, const Console& console) {
  if (words.empty()) {
    printHelp(*console.notices);
    return kBadInput;
  }
  try {
    if (words.front() == "--help" || words.front() == "-h") {
      printHelp(*console.out);
    } else if (words.front() == "--version") {
      *console.out << "clew " CLEW_VERSION "\n";
    } else {
      dispatch(words, console);
    }
    flushOutput(console);
    return 0;
  } catch (const InputError& error) {
    *console.notices << "clew: " << error.what() << '\n';
    return kBadInput;
  } catch (const std::bad_alloc&) {
    *console.notices << "clew: There is not enough memory for this maze.\n";
    return kOutOfMemory;
  }
}

}  // namespace clew
